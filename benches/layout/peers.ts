// Asks the other engines, and gives up on one after a time limit.

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Engine, Request } from "./engines.js";
import type { Drawing, Graph } from "./geometry.js";

const LIMIT_MS = 60_000;

export class Peers {
  #child: ChildProcess | undefined;
  /** For each task, the fewest nodes that it has failed on. It is not asked about more. */
  #failedAt = new Map<string, number>();

  /** Milliseconds, or nothing if the engine failed or passed the limit. */
  time(engine: Engine, graph: Graph): Promise<number | undefined> {
    return this.#ask({ task: engine, graph });
  }

  drawWithDot(graph: Graph): Promise<Drawing | undefined> {
    return this.#ask({ task: "draw", graph });
  }

  stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }

  async #ask<Answer>(request: Request): Promise<Answer | undefined> {
    const nodes = request.graph.nodes.length;
    if (nodes >= (this.#failedAt.get(request.task) ?? Infinity)) return undefined;
    if (!this.#child) {
      // dagre and ELK recurse on the depth of the graph.
      const execArgv = [...process.execArgv, "--stack-size=7000"];
      this.#child = fork(fileURLToPath(new URL("engines.ts", import.meta.url)), { execArgv });
      await once(this.#child, "message");
    }
    this.#child.send(request);
    const replies = await once(this.#child, "message", { signal: AbortSignal.timeout(LIMIT_MS) }).catch(() => [{}]);
    const { value } = replies[0] as { value?: Answer };
    if (value === undefined) {
      this.#failedAt.set(request.task, nodes);
      this.stop();
    }
    return value;
  }
}
