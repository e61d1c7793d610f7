// Asking the graph questions: highlights, history, views, search, marks and the keyboard.

import { expect, test } from "./app.js";

test("a node, its IR line, its dump line and its instruction light each other", async ({ app, page }) => {
  await app.example("Data edges");
  const xor = app.nodesOf("xor");
  const [irLine, listed] = [page.locator(".backdrop .line.lit"), page.locator(".listing .line.lit")];
  await xor.hover();
  await expect(irLine).toContainText("%bits = xor");
  await expect(listed).toContainText("= xor");
  await expect(app.nodesOf("mul")).toHaveClass(/lit/);
  await expect(page.locator("[data-edge].lit")).toHaveCount(3);

  await app.button("MIR").click();
  await xor.hover();
  await expect(listed).toContainText("XOR");
  await page.locator(".listing .line", { hasText: "MUL" }).hover();
  await expect(irLine).toContainText("%product = mul");

  const { x, y } = await app.centre(page.locator(".backdrop .line", { hasText: "%sum = add" }));
  await page.mouse.move(x, y);
  await expect(app.nodesOf("add")).toHaveClass(/lit/);
  await expect(listed).toContainText("ADD");
  await page.mouse.click(x, y);
  await expect(app.inspector.locator(".title")).toHaveText("add");
});

test("the inspector explains a node and its operands, and its history is links", async ({ app }) => {
  await app.select("t12");
  await expect(app.inspector).toContainText("Writes a value");
  await expect(app.inspector.locator(".role")).toHaveText(["chain", "value", "address", "index offset"]);
  await app.inspector.locator("dt:text('deleted by') + dd button").click();
  await expect(app.node("t12")).toHaveCount(0);
  await expect(app.inspector).toContainText("It has been deleted");
  await app.inspector.locator("dt:text('made by') + dd button").click();
  await expect(app.node("t12")).toHaveClass(/new/);
});

test("a leaf is selected in its port, and an edge by a click near it", async ({ app, page }) => {
  await app.node("t12").locator(".leaf").first().click();
  await expect(app.inspector.locator(".title")).toHaveText("Constant");
  const { x, y } = await app.centre(page.locator('[data-from="t19"][data-to="t18"]'));
  await page.mouse.click(x + 3, y);
  await expect(app.inspector).toContainText("t19 must come after t18");
});

test("edges are dimmed, hidden and flipped, and leaves become nodes", async ({ app, page }) => {
  const count = await app.nodes.count();
  await app.button("Chain").click();
  await expect(app.edges("chain").first()).toHaveClass(/dimmed/);
  await app.button("Chain").click();
  await expect(app.edges("chain")).toHaveCount(0);
  await app.button("Chain").click();
  await app.button("View options").click();
  await page.getByLabel("Only chains").check();
  await expect(app.edges("data")).toHaveCount(0);
  await expect(app.nodesOf("add")).toHaveCount(0);
  await expect(page.locator(".caption")).toContainText("more hidden");
  await page.getByLabel("Only chains").uncheck();
  const unflipped = await app.picture();
  await page.getByLabel("Arrows the way").check();
  expect(await app.picture()).not.toEqual(unflipped);
  await page.getByLabel("as nodes").check();
  expect(await app.nodes.count()).toBeGreaterThan(count);
});

test("focus keeps only what lies within N edges", async ({ app }) => {
  await app.select("t19");
  await app.press("f");
  await expect(app.node("t16")).toBeVisible();
  await app.button("View options").click();
  await app.button("Fewer edges").click();
  await expect(app.nodes).toHaveCount(2);
});

test("search finds nodes by id, opcode and text", async ({ app, page }) => {
  await app.press("/");
  const query = page.getByLabel("Id, opcode or text");
  for (const [text, count] of [["store", 4], ["%ir.p3", 1], ["t16", 2]] as const) {
    await query.fill(text);
    await expect(page.locator(".panel li")).toHaveCount(count);
  }
  await query.press("Enter");
  await expect(app.node("t16")).toHaveClass(/selected/);
});

test("steps are filtered by rule or node, and a rule's firings are visited in turn", async ({ app, page }) => {
  const [filter, rules] = [page.getByLabel("Filter steps"), page.locator(".steps .rule")];
  await filter.fill("mergeConsecutive");
  await expect(rules.last()).toHaveText(/merge/i);
  await filter.fill("t12");
  await rules.first().click();
  await expect(app.node("t12")).toHaveClass(/new/);
  await app.press("n");
  await expect(app.node("t14")).toHaveClass(/new/);
});

test("play steps by itself until it is paused", async ({ app, page }) => {
  await app.takeClock();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button("Play").click();
  await expect(app.step).toContainText("Step 1 of");
  await page.clock.runFor(1400);
  await expect(app.step).toContainText("Step 2 of");
  await app.button("Pause").click();
  const paused = await app.step.innerText();
  await page.clock.runFor(5000);
  expect(await app.step.innerText()).toBe(paused);
});

test("a phase's net change shows what it made beside what it deleted", async ({ app, page }) => {
  await app.phase("combine1");
  await app.button("Net change").click();
  await expect(page.locator("[data-node].new")).toHaveCount(1);
  await expect(app.node("t12")).toHaveClass(/deleted/);
});

test("the schedule is an ordered list", async ({ app, page }) => {
  await app.phase("sched");
  await expect(page.locator(".listing .line")).toHaveText([/^1 /, /^2 /, /^3 /, /^4 .* SW/, /^5 .* PseudoRET/]);
});

test("the keyboard walks edges, marks them, and tells a screen reader where it is", async ({ app, page }) => {
  const spoken = page.locator("main > [role=status]");
  await app.press("ArrowUp", "ArrowUp");
  await expect(spoken).toHaveText(/^t18: ch = store/);
  await app.press("ArrowUp", "k", "k");
  await expect(spoken).toHaveText(/^t8: i32 = add/);
  await app.press("e", "m");
  await expect(page.locator('[data-from="t18"][data-to="t8"]')).toHaveClass(/marked/);
  await app.press("ArrowDown");
  await expect(spoken).toHaveText(/^t18/);
  await app.press("ArrowRight");
  await expect(spoken).toContainText(await app.step.locator(".sentence").innerText());
  await app.press("?");
  await expect(page.getByRole("dialog")).toContainText("Walk to an operand or a user");
});

test("panes are resized by pointer and by key", async ({ app, page }) => {
  const splitter = page.getByRole("separator", { name: "Source width" });
  const { x, y } = await app.centre(splitter);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y);
  await page.mouse.up();
  expect((await app.centre(splitter)).x).toBeCloseTo(x + 100, -1);
  await splitter.press("ArrowLeft");
  expect((await app.centre(splitter)).x).toBeLessThan(x + 80);
  await expect(app.step.locator(".title")).toHaveText("Initial");
});

test("a key that moves the focus does so before the next key comes", async ({ app }) => {
  await app.editor.focus();
  const focused = await app.editor.evaluate((editor) => {
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true, composed: true }));
    return (editor.getRootNode() as ShadowRoot).activeElement?.className;
  });
  expect(focused).toBe("viewport");
});
