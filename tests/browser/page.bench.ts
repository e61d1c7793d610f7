// How long the page takes to start, to step and to pan. It prints figures and judges nothing: see docs/performance.md.

import { gzipSync } from "node:zlib";
import { mkdirSync,  readFileSync, writeFileSync } from "node:fs";

import { type App, dagscope, ROOT, test } from "./app.js";
import { chacha } from "./inputs.js";

// Without animation a step is one frame, so all of its work is counted, and none of the next one's.
test.use({ reducedMotion: "reduce", yewYields: "freely" });

const REST_MS = 200;

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`;
}

const size = async (app: App) => /\d+ nodes/.exec(await app.page.locator(".caption").innerText())?.[0];

/**
 * The main thread's own processor time from each event to the end of the next frame: script, style, layout and paint.
 * Unlike the time on the clock, it hardly depends on what else the machine is doing. The second figure is the work
 * after that frame: the text panes catch up, and the address is written.
 */
async function timeEach(app: App, events: ({ key: string } | { text: string })[]): Promise<string> {
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    1000 * ((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  const editor = await app.editor.evaluateHandle((element: HTMLTextAreaElement) => element);
  const [times, later]: [number[], number[]] = [[], []];
  await app.page.waitForTimeout(REST_MS);
  for (const event of events) {
    const start = await spent();
    await editor.evaluate(async (editor, event) => {
      if ("key" in event) {
        document.dispatchEvent(new KeyboardEvent("keydown", event));
      } else {
        editor.setRangeText(event.text, editor.value.length, editor.value.length);
        editor.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
      }
      // Yew leaves the rest of a long update to a timer.
      do await new Promise((turn) => setTimeout(turn));
      while (editor.closest(".viewer")?.querySelector(".stale"));
      await new Promise((turn) => requestAnimationFrame(() => setTimeout(turn)));
    }, event);
    const shown = await spent();
    await app.page.waitForTimeout(REST_MS);
    times.push(shown - start);
    later.push((await spent()) - shown);
  }
  return `${summary(times)}; afterwards ${summary(later)}`;
}

test("first load", async ({ page, site }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url().slice(site.length) || "index.html"));
  await page.goto(site, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () => document.querySelector("#app")?.shadowRoot?.querySelector("[data-node]") && performance.now(),
  );
  const kilobytes = asked.reduce((sum, name) => sum + gzipSync(readFileSync(`${ROOT}/dist/${name}`)).length, 0) / 1000;
  console.log(`first load: ${kilobytes.toFixed(0)} KB gzipped, first graph after ${Number(await shown.jsonValue()).toFixed(0)} ms`);
});

for (const [quarterRounds, phase] of [[1, "initial"], [4, "initial"], [3, "legalize"], [80, "initial"], [46, "legalize"]] as const) {
  test(`steps after ${phase}, ${quarterRounds} quarter rounds`, async ({ app }) => {
    await app.paste(chacha(quarterRounds));
    await app.phase(phase);
    const nodes = await size(app);
    const times = await timeEach(app, Array.from({ length: 40 }, () => ({ key: "ArrowRight" })));
    console.log(`step, ${nodes} after ${phase}: ${times}`);
  });
}

test("a large log", async ({ app, page }, { outputDir }) => {
  const one = dagscope(["show", "-"], chacha(4));
  const copies = Array.from({ length: Math.ceil(50e6 / one.length) }, (_, n) => one.replaceAll("chacha", `chacha${n}`));
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/large.log`, copies.join(""));
  const start = performance.now();
  await page.getByLabel("Open…").setInputFiles(`${outputDir}/large.log`);
  await app.nodesOf("load").first().waitFor({ state: "attached" });
  const elapsed = performance.now() - start;
  const session = await page.context().newCDPSession(page);
  const heap = await session.send("Runtime.getHeapUsage");
  const { result: prototype } = await session.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
  const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: prototype.objectId ?? "" });
  const { result: wasm } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId ?? "",
    functionDeclaration: "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }",
  });
  const [inWasm, inScript] = [Number(wasm.value), heap.usedSize + heap.backingStorageSize].map((bytes) => (bytes / 1e6).toFixed(0));
  console.log(`a 50 MB log: first graph after ${elapsed.toFixed(0)} ms, with ${inWasm} MB in WebAssembly and ${inScript} MB in script`);
});

test("typing", async ({ app }) => {
  await app.paste(chacha(13));
  const times = await timeEach(app, Array.from({ length: 10 }, () => ({ text: " " })));
  console.log(`keystroke to new graph, ${chacha(13).split("\n").length} lines in one block: ${times}`);
});

for (const view of ["close up", "whole graph"]) {
  test(`pan, ${view}`, async ({ app, page }) => {
    await app.paste(chacha(246));
    if (view === "whole graph") await app.button("Fit the graph").click();
    await page.waitForTimeout(1500);
    const { x, y } = await app.centre(app.viewport);
    await page.mouse.move(x, y);
    await page.mouse.down();
    // One move for each frame, as a mouse gives. Close up, it travels on into parts that are not yet drawn.
    const rate = await app.viewport.evaluate(
      async (viewport, { x, y, travels }) => {
        const [frames, start] = [300, performance.now()];
        for (let frame = 0; frame < frames; frame++) {
          const at = { clientX: x + 100 * Math.sin(frame / 15), clientY: travels ? y - 15 * frame : y + 100 * Math.cos(frame / 15) };
          viewport.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, buttons: 1, ...at }));
          await new Promise(requestAnimationFrame);
        }
        return (1000 * frames) / (performance.now() - start);
      },
      { x, y, travels: view === "close up" },
    );
    console.log(`pan, ${await size(app)}, ${view}: ${rate.toFixed(0)} frames a second`);
  });
}
