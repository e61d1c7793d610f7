// The fixture that every test uses: the release build, served from a sub-path on loopback, and ways to drive it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import sirv from "sirv";

export const ROOT = resolve(import.meta.dirname, "../..");
const SUB_PATH = "/courses/compilers/dagscope";

export const read = (path: string): string => readFileSync(resolve(ROOT, path), "utf8");

/** Runs the command line, and returns what it prints. */
export function dagscope(args: string[], input?: string): string {
  const program = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/dagscope");
  return execFileSync(program, args, { cwd: ROOT, input, encoding: "utf8", maxBuffer: 1 << 28 });
}

export class App {
  readonly nodes: Locator;
  readonly editor: Locator;
  readonly viewport: Locator;
  readonly step: Locator;
  readonly inspector: Locator;
  readonly notices: Locator;

  constructor(readonly page: Page) {
    this.nodes = page.locator("[data-node]");
    this.editor = page.getByRole("textbox", { name: "LLVM IR or log" });
    this.viewport = page.locator(".viewport");
    this.step = page.locator(".card.step");
    this.inspector = page.locator(".card.inspector");
    this.notices = page.locator(".notices");
  }

  async open(url: string): Promise<this> {
    await this.page.goto(url);
    await expect(this.editor).toBeVisible();
    return this;
  }

  /** Starts again under a clock that the test can stop. It must be there first, or it could not clear real timers. */
  async takeClock(): Promise<void> {
    await this.page.clock.install();
    await this.page.reload();
    await expect(this.nodes.first()).toBeAttached();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  node(label: string): Locator {
    return this.page.locator(`[data-node="${label}"]`);
  }

  /** The nodes with this opcode. */
  nodesOf(opcode: string): Locator {
    return this.nodes.filter({ has: this.page.locator(".opcode").getByText(opcode, { exact: true }) });
  }

  edges(kind: "data" | "chain" | "glue"): Locator {
    return this.page.locator(`[data-edge="${kind}"]`);
  }

  async select(label: string): Promise<void> {
    await this.node(label).locator(".opcode").click();
  }

  /** Replaces the source, and leaves the editor so that keys step again. */
  async paste(source: string): Promise<void> {
    await this.startPasting(source);
    await this.press("Escape");
    await expect(this.page.locator(".notice.busy")).toBeHidden({ timeout: 120_000 });
  }

  async startPasting(source: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), source);
    await this.editor.press("ControlOrMeta+a");
    await this.press("ControlOrMeta+v");
  }

  async example(title: string): Promise<void> {
    await this.button("Examples").click();
    await this.page.locator(".panel").getByText(title, { exact: true }).click();
  }

  async phase(name: string): Promise<void> {
    await this.page.locator(`[data-phase="${name}"]`).click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async permalink(): Promise<string> {
    await this.button("Share").click();
    const link = await this.page.getByLabel("Permalink").inputValue();
    await this.press("Escape");
    return link;
  }

  /** Waits until the address bar has caught up with the state. */
  async addressSettles(): Promise<void> {
    await expect(this.page).toHaveURL(await this.permalink());
  }

  /** Every node and edge with its place and text: equal only for the same picture. */
  async picture(): Promise<string[]> {
    const items = await this.page.locator("[data-node], [data-edge]").evaluateAll((elements) =>
      elements.map((element) =>
        ["data-node", "transform", "data-edge", "data-from", "data-to", "d"]
          .map((name) => element.getAttribute(name))
          .concat(element.textContent)
          .join(" "),
      ),
    );
    return items.sort();
  }

  /** Where the middle of something is on the screen. */
  async centre(of: Locator): Promise<{ x: number; y: number }> {
    const box = await of.boundingBox();
    if (!box) throw new Error("it is not on the screen");
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
}

/** Fails on anything that axe-core finds. */
export async function audit(app: App): Promise<void> {
  const { violations } = await new AxeBuilder({ page: app.page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual([]);
}

/**
 * Yew puts off the rest of an update once `Date.now` says that 16 ms have passed. So that a busy machine cannot change
 * a test's outcome, it never does here, or else always.
 */
const CLOCKS = {
  never: "Date.now = () => 0",
  always: "{ let now = 0; Date.now = () => (now += 20); }",
  freely: ";",
};

export const test = base.extend<{ app: App; allowsErrors: boolean; yewYields: keyof typeof CLOCKS }, { site: string }>({
  yewYields: ["never", { option: true }],
  context: async ({ context, yewYields }, use) => {
    await context.addInitScript(CLOCKS[yewYields]);
    await use(context);
  },
  allowsErrors: [false, { option: true }],
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const files = sirv(resolve(ROOT, "dist"), { dev: true });
      const server = createServer((request, response) => {
        if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
        request.url = request.url.slice(SUB_PATH.length);
        files(request, response);
      });
      await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`);
      server.close();
    },
    { scope: "worker" },
  ],
  // Every test also checks that nothing was logged as an error, and that nothing was asked of another address.
  app: async ({ page, site, allowsErrors }, use) => {
    const faults: string[] = [];
    page.on("request", (request) => request.url().startsWith(site) || request.url().startsWith("blob:") || faults.push(`asked for ${request.url()}`));
    if (!allowsErrors) {
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    }
    const app = await new App(page).open(site);
    await expect(app.nodes.first()).toBeAttached();
    await use(app);
    expect(faults).toEqual([]);
  },
});

export { expect };
