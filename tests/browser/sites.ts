// Pages of other people's making, served from loopback origins of their own, and the fixture that visits them.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, resolve } from "node:path";

import sirv from "sirv";

import { expect, read, ROOT, test as base } from "./app.js";

export const BUILT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SCRIPT = `dagscope-${/^version = "(.*)"/m.exec(read("Cargo.toml"))?.[1]}.js`;

export const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export class Notes {
  readonly requests: string[] = [];

  constructor(
    readonly folder: string,
    readonly origin: string,
  ) {}

  write(path: string, content: string): void {
    mkdirSync(dirname(resolve(this.folder, path)), { recursive: true });
    writeFileSync(resolve(this.folder, path), content);
  }
}

export const test = base.extend<{ notes: Notes }>({
  // Every test also checks that the page asked nothing of a third address, and that no script failed.
  notes: async ({ context, site }, use, { outputDir }) => {
    rmSync(outputDir, { recursive: true, force: true });
    mkdirSync(outputDir, { recursive: true });
    const server = createServer(sirv(outputDir, { dev: true }));
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const notes = new Notes(outputDir, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    const errors: string[] = [];
    context.on("request", (request) => notes.requests.push(request.url()));
    context.on("weberror", (error) => errors.push(error.error().message));
    await use(notes);
    server.close();
    const allowed = [site, notes.origin, "file:", "blob:", "data:"];
    expect(notes.requests.filter((url) => !allowed.some((start) => url.startsWith(start)))).toEqual([]);
    expect(errors).toEqual([]);
  },
});

export { expect };
