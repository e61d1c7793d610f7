// The machine without branches: its steps on the control-flow graph, and its predicate edges.

import { audit, expect, test } from "./app.js";

const EXAMPLE = "A machine without branches";

test("each change is a step, drawn on the control-flow graph beside the IR", async ({ app, page }) => {
  await app.example(EXAMPLE);
  await expect(app.button(/^Not in LLVM/)).toBeVisible();
  const ir = page.getByRole("group", { name: "The IR at this step" });
  const rule = app.step.locator(".firings .spacer");
  await expect(ir).toContainText("call void @clip(");
  await expect(app.nodes).toHaveCount(3);

  const stepTo = async (name: string) => {
    for (let left = 40; !(await rule.isVisible()) || (await rule.textContent()) !== name; left--) {
      expect(left).toBeGreaterThan(0);
      const counter = page.locator(".transport .counter");
      const before = await counter.innerText();
      await app.button("Next step").first().click();
      await expect(counter).not.toHaveText(before);
    }
  };
  await stepTo("inline-call");
  await expect(ir).not.toContainText("call void");
  await expect(page.locator("[data-node].new")).toHaveCount(4);
  await stepTo("peel-last-trip");
  await expect(ir).not.toContainText("phi");

  await stepTo("block-condition");
  const conditional = app.nodes.filter({ hasText: "if %over" });
  await expect(conditional).toHaveCount(1);
  // A block is not a node of any DAG, so there is nothing to inspect.
  await conditional.locator(".opcode").dispatchEvent("click");
  await expect(app.inspector).toBeHidden();
  await audit(app);
  const picture = await app.picture();
  const link = await app.permalink();
  await page.goto("about:blank");
  await app.open(link);
  await expect(rule).toHaveText("block-condition");
  expect(await app.picture()).toEqual(picture);

  await stepTo("predicate-access");
  await expect(app.nodes).toHaveCount(1);
  await expect(ir.locator(".line.changed")).toContainText(/store i32 %most, ptr %at\S* if %over/);
});

test("predicate edges are data edges with a mark of their own, and an entry in the legend", async ({ app, page }) => {
  const entry = page.getByRole("group", { name: "Legend" }).getByText("Predicate");
  await expect(entry).toBeHidden();
  await app.example(EXAMPLE);
  const marked = page.locator('[data-edge="data"].predicate');
  for (const [phase, opcode] of [["initial", "store"], ["isel", "SW_IF"]] as const) {
    await app.phase(phase);
    await expect(app.nodesOf(opcode)).toHaveCount(2);
    await expect(marked).toHaveCount(2);
    await expect(entry).toBeVisible();
  }
  const stroke = (edges: typeof marked) => edges.first().evaluate((edge) => getComputedStyle(edge).stroke);
  expect(await stroke(marked)).not.toBe(await stroke(page.locator('[data-edge="data"]:not(.predicate)')));
});

test("clang's riscv32 output stays on pred32, and what cannot be flattened names its line", async ({ app }) => {
  await app.example(EXAMPLE);
  await expect(app.button(/^Not in LLVM/)).toBeVisible();
  await app.paste('target triple = "riscv32-unknown-linux-gnu"\ndefine void @f() {\n  call void @f()\n  ret void\n}');
  await expect(app.notices).toContainText("line 3: this call of `@f` is recursive");
});
