// Why an edge is there, why a rewrite did or did not happen, and what if the compiler were different.

import { type App, audit, expect, test } from "./app.js";

const STORE_THEN_LOAD = `define i32 @f(ptr %p, ptr %q) {
  store i32 7, ptr %p
  %v = load i32, ptr %q
  %r = xor i32 %v, 70000
  ret i32 %r
}`;

const lit = (app: App, what: string) => app.page.locator(`${what}.selected`);

async function markStores(app: App): Promise<void> {
  await expect(app.nodesOf("store")).toHaveCount(2);
  for (const store of await app.nodesOf("store").all()) await store.locator(".opcode").click({ modifiers: ["Shift"] });
}

async function selectChainOfLoad(app: App, source: string): Promise<void> {
  await app.paste(source);
  await app.nodesOf("load").locator(".opcode").click();
  await app.inspector.locator(".role").first().click();
  await expect(app.inspector).toContainText("Chain edge");
}

async function choose(app: App, setting: string, value: string): Promise<void> {
  await app.button("What if").click();
  await app.page.getByRole("group", { name: setting }).getByRole("button", { name: value }).click();
  await expect(app.notices).toContainText("What if:");
  await app.press("Escape");
}

test("a chain edge says why it is there, and what goes wrong without it", async ({ app }) => {
  await selectChainOfLoad(app, STORE_THEN_LOAD);
  await expect(app.inspector).toContainText("neither their pointers nor their metadata tell them apart");
  await app.button("What if it were cut?").click();
  await expect(app.inspector.locator(".outcome")).toHaveText(`The function returns ${0x04030201 ^ 70000}, not ${7 ^ 70000}.`);
  await expect(app.inspector.locator(".cut .quote")).toContainText("%q = buffer");
  await expect(app.inspector.locator(".cut .chip.deleted")).toHaveText([/load/, /store/]);
});

test("an edge that is only caution leads to the step that removes it", async ({ app }) => {
  await selectChainOfLoad(app, STORE_THEN_LOAD.replace("ptr %q)", "ptr noalias %q)"));
  await app.button("What if it were cut?").click();
  await expect(app.inspector).toContainText("The search found no wrong value");
  await expect(app.inspector).toContainText("it is only caution");
  await app.button(/^rechain-load \(/).click();
  await expect(app.step.locator(".stages")).toContainText("need not wait for");
});

test("an unused chain result is explained", async ({ app }) => {
  await app.select("t2");
  await expect(app.inspector).toContainText("reads a virtual register, which is set only once");
});

test("a merge opens into stages that light the graph, and shows the worklist", async ({ app }) => {
  await app.button("Watch the stores merge").click();
  const stages = app.step.locator(".stages");
  await expect(stages.locator(".refusal")).toContainText("i24");
  await expect(stages.locator(".bytes").last().locator(".cells")).toHaveText(["01", "02", "03", "04"]);
  await expect(stages.locator(".number")).toHaveText("0x04030201");
  await stages.getByRole("button", { name: /one of i16/ }).click();
  await expect(app.nodesOf("store")).toHaveCount(4);
  await expect(lit(app, "[data-node]")).toHaveCount(2);
  await app.button("Worklist").click();
  await expect(app.step.locator(".worklist .chip").first()).toBeVisible();
});

test("two stores say what kept them apart, and the advice works", async ({ app, page }) => {
  await app.example("Stores that stay apart");
  await markStores(app);
  const card = page.locator(".card.apart");
  await expect(card).toContainText("only known to be aligned to 1, and this target needs 2");
  await expect(card).toContainText("Raise the align of the first store");
  await app.paste((await app.editor.inputValue()).replace("%p, align 1", "%p, align 2"));
  await expect(app.nodesOf("store")).toHaveCount(1);
});

test("a node lists the rules that nearly applied, and selection the patterns tried", async ({ app }) => {
  await app.paste("define i32 @f(i32 %x, i32 %y, i32 %z) {\n  %a = add i32 %x, %y\n  %r = sub i32 %a, %z\n  ret i32 %r\n}");
  await app.nodesOf("sub").locator(".opcode").click();
  await app.button(/^Why not\?/).click();
  await expect(app.inspector.locator(".refused", { hasText: "(sub (add x y) y)" })).toContainText("are not the same value");
  await app.paste(STORE_THEN_LOAD);
  await app.page.locator(".steps .field").fill("select-xor");
  await app.page.locator(".steps .rows").getByText("select-xor", { exact: true }).click();
  await expect(app.step.locator(".refused", { hasText: "select-xori" })).toContainText("fits 12 signed bits");
  await expect(app.step.locator(".applied")).toContainText("It covers");
});

test("a rule can be switched off and compared with the normal run, in a link too", async ({ app, page }) => {
  await app.button("Watch the stores merge").click();
  await app.button("What if this rule were off?").click();
  await expect(app.notices).toContainText("this run has no mergeConsecutiveStores");
  await app.button("Compare with the normal run").click();
  await expect(page.locator(".comparison")).toContainText("the normal run");
  const link = await app.permalink();
  await page.goto("about:blank");
  await app.open(link);
  await expect(page.locator(".comparison")).toContainText("the normal run");
  await app.button("Back to normal").click();
  await expect(page.locator(".comparison")).toBeHidden();

  await app.button("What if").click();
  await page.getByLabel("Switch off a rule").fill("FindBetterChain");
  await app.press("Enter");
  await expect(app.notices).toContainText("this run has no FindBetterChain");
});

test("the merge of January 2022 is declined for its path, and LLVM 14's check makes the cycle", async ({ app, page }) => {
  await app.example("A merge that would make a cycle");
  await markStores(app);
  await expect(page.locator(".card.apart")).toContainText(/chain→ t\d+ data→ t\d+ chain→/);
  await expect(lit(app, '[data-edge="chain"]')).toHaveCount(2);
  await expect(lit(app, '[data-edge="data"]')).toHaveCount(1);
  await choose(app, "Cycle check", "LLVM 14");
  await expect(app.notices).toContainText("The verifier found a cycle");
  await expect(app.nodesOf("store")).toHaveCount(1);
  await expect(lit(app, "[data-edge]")).toHaveCount(3);
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 360]] as const) {
  test(`the explanations pass axe in the ${colorScheme} theme at ${width} pixels`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await app.button("Watch the stores merge").click();
    await app.button("Worklist").click();
    await app.nodesOf("store").locator(".opcode").click();
    await app.button(/^Why not\?/).click();
    await app.button("What if").click();
    await audit(app);
    await app.press("Escape");
    await app.example("A merge that would make a cycle");
    await markStores(app);
    await app.button("The whole attempt").click();
    await app.nodesOf("store").last().locator(".opcode").click();
    await app.inspector.locator(".role").first().click();
    await app.button("What if it were cut?").click();
    await audit(app);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
