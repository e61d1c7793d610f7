// The main path: paste IR, read the graph, step through it.

import { App, dagscope, expect, read, test } from "./app.js";

const HEADER = "tests/browser/header.ll";

test("clang's output: three edge styles, the merge and back, and its permalink in a fresh browser", async ({ app, playwright, launchOptions }) => {
  await app.paste(read(HEADER));
  await expect(app.nodesOf("store")).toHaveCount(4);

  const style = (kind: "data" | "chain" | "glue") =>
    app.edges(kind).first().evaluate((edge) => {
      const { stroke, strokeDasharray, strokeWidth } = getComputedStyle(edge);
      return { stroke, isDashed: strokeDasharray !== "none", width: parseFloat(strokeWidth) };
    });
  const [data, chain, glue] = [await style("data"), await style("chain"), await style("glue")];
  expect(new Set([data.stroke, chain.stroke, glue.stroke]).size).toBe(3);
  expect([data.isDashed, chain.isDashed, glue.isDashed]).toEqual([false, true, false]);
  expect(glue.width).toBeGreaterThan(2 * data.width);

  let beforeMerge: string[] = [];
  for (let left = 50; (await app.step.locator(".title").textContent()) !== "mergeConsecutiveStores"; left--) {
    expect(left).toBeGreaterThan(0);
    beforeMerge = await app.picture();
    await app.press("ArrowRight");
  }
  await expect(app.nodesOf("store")).toHaveCount(1);
  const merged = await app.picture();
  await app.press("ArrowLeft");
  expect(await app.picture()).toEqual(beforeMerge);
  await app.button("Next step").click();
  expect(await app.picture()).toEqual(merged);

  const link = await app.permalink();
  const fresh = await playwright.chromium.launch(launchOptions);
  const other = await new App(await fresh.newPage()).open(link);
  await expect(other.step.locator(".title")).toHaveText("mergeConsecutiveStores");
  await expect(other.notices).toBeEmpty();
  expect(await other.picture()).toEqual(merged);
  await fresh.close();
});

test("it opens on store merging, and one button shows the merge", async ({ app }) => {
  await expect(app.nodesOf("store")).toHaveCount(4);
  await app.button("Watch the stores merge").click();
  await expect(app.step.locator(".title")).toHaveText("mergeConsecutiveStores");
  await expect(app.nodesOf("store")).toHaveCount(1);
});

test("the page and the command line compute the same trace", async ({ app, page }) => {
  await app.paste(read(HEADER));
  await app.button("Share").click();
  const download = page.waitForEvent("download");
  await app.button("JSON").click();
  const functions = (json: string) => (JSON.parse(json) as { functions: unknown }).functions;
  const native = dagscope(["show", HEADER, "--function", "announce", "--format", "json"]);
  expect(functions(read(await (await download).path()))).toEqual(functions(native));
});

test("the timeline, the phase bar and the keys go to the same places", async ({ app, page }) => {
  await app.press("End");
  await expect(page.locator("[data-phase][aria-current]")).toHaveAttribute("data-phase", "sched");
  await page.getByRole("slider").fill("0");
  await expect(app.nodes).toHaveCount(1);
  await app.phase("combine1");
  const combined = await app.picture();
  await app.press("[", "]");
  expect(await app.picture()).toEqual(combined);
});

test("functions and blocks are picked from lists, or from the control-flow graph", async ({ app, page }) => {
  await app.paste(read(HEADER));
  await page.getByLabel("Function", { exact: true }).selectOption("@clamp");
  await expect(app.nodesOf("brcond")).toHaveCount(1);
  await page.getByLabel("Block", { exact: true }).selectOption("bb.2");
  await expect(app.nodesOf("smin")).toHaveCount(1);
  await app.button("Blocks").click();
  await app.button("bb.1").click();
  await expect(app.nodesOf("RISCVISD::CALL")).toHaveCount(1);
});

test("typing updates the graph, and an error is shown in place over the last good one", async ({ app, page }) => {
  const source = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n";
  await app.paste(source);
  await expect(app.nodesOf("add")).toHaveCount(1);
  await app.paste(source.replace("ret i32 %y", "ret i32 %z"));
  await expect(page.getByRole("alert")).toContainText("Line 3, column 11");
  await expect(page.locator(".backdrop .line.error")).toContainText("ret i32 %z");
  await expect(page.locator(".graph.stale [data-node]")).not.toHaveCount(0);
  await app.paste(source.replace("add", "xor"));
  await expect(page.getByRole("alert")).toBeEmpty();
  await expect(app.nodesOf("xor")).toHaveCount(1);
});

test("a long run of comments does not exhaust the stack", async ({ app }) => {
  await app.paste(`${"; comment\n".repeat(20_000)}define i32 @f(i32 %x) {\n  %y = sub i32 0, %x\n  ret i32 %y\n}\n`);
  await expect(app.nodesOf("sub")).toHaveCount(1);
});

test("markup in a name or a note stays text", async ({ app, page }) => {
  await app.paste('declare void @"<b>x</b>"()\ndefine void @"<i>f"() {\n  call void @"<b>x</b>"()\n  ret void\n}\n');
  await app.select("t0");
  await app.press("m");
  await page.getByLabel("Note on t0").fill("<b>note</b>");
  await expect(app.node("t0")).toContainText("<b>note</b>");
  await expect(app.viewport).toContainText("<b>x</b>");
  await expect(page.locator("b, i")).toHaveCount(0);
});
