// The other layout engines. This file runs as a child process, so that one that takes too long can be stopped.

import { createRequire } from "node:module";
import dagre from "@dagrejs/dagre";
import { instance } from "@viz-js/viz";
import type { ELK } from "elkjs";
import { readPlain, withPorts, withoutPorts } from "./dot.js";
import type { Graph } from "./geometry.js";
import { fastestRun } from "./timing.js";

export type Engine = "Viz.js" | "ELK" | "dagre";
export interface Request {
  /** An engine to time, or `draw` for dot's drawing with ports. */
  task: Engine | "draw";
  graph: Graph;
}

const viz = await instance();
const elk = new (createRequire(import.meta.url)("elkjs/lib/elk.bundled.js") as new () => ELK)();

/** Each gets bare boxes and its default options. */
const engines: Record<Engine, (graph: Graph) => unknown> = {
  "Viz.js": (graph) => viz.renderString(withoutPorts(graph), { format: "plain" }),
  ELK: ({ nodes, edges }) =>
    elk.layout({
      id: "graph",
      layoutOptions: { "elk.algorithm": "layered", "elk.direction": "DOWN" },
      children: nodes.map(({ width, height }, index) => ({ id: `n${index}`, width, height })),
      edges: edges.map(({ user, producer }, index) => ({ id: `e${index}`, sources: [`n${producer}`], targets: [`n${user}`] })),
    }),
  dagre: ({ nodes, edges }) => {
    const graph = new dagre.graphlib.Graph().setGraph({});
    nodes.forEach(({ width, height }, index) => graph.setNode(`n${index}`, { width, height }));
    edges.forEach(({ user, producer }) => graph.setEdge(`n${producer}`, `n${user}`, {}));
    dagre.layout(graph);
  },
};

async function answer({ task, graph }: Request) {
  if (task === "draw") return readPlain(viz.renderString(withPorts(graph), { format: "plain" }));
  return fastestRun(() => engines[task](graph));
}

process.on("message", (request: Request) => {
  answer(request).then(
    (value) => process.send?.({ value }),
    () => process.send?.({}),
  );
});
process.send?.({});
