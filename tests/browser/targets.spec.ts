// Choosing a target, what the page says when the model is not the IR's machine, and targets side by side.

import { expect, test } from "./app.js";

const module = (triple: string, attributes = "") =>
  `target triple = "${triple}"\ndefine void @f(ptr %p) ${attributes} {\n  store i8 1, ptr %p, align 2\n` +
  "  %q = getelementptr i8, ptr %p, i32 1\n  store i8 2, ptr %q\n  ret void\n}\n";

test("a machine or a feature that is not modelled is named, and a modelled one is followed", async ({ app, page }) => {
  const target = page.getByLabel("Target", { exact: true });
  await app.paste(module("arm64-apple-macosx15.0.0"));
  await expect(app.notices).toContainText("arm64-apple-macosx15.0.0, which dagscope does not model. You see it lowered for riscv64");
  await app.button("See the real DAGs").click();
  await expect(app.notices).toContainText("llc -debug-only=isel");
  await app.paste(module("x86_64-pc-windows-msvc", '"target-features"="+sse2,+avx2,-sha"'));
  await expect(target).toHaveValue("x86_64");
  await expect(app.notices).toContainText("the conventions of x86_64-pc-windows-msvc; +avx2. It is lowered for");
  await app.paste(module("riscv32-unknown-elf"));
  await expect(app.notices).toBeEmpty();
  await expect(target).toHaveValue("riscv32");
  await target.selectOption("riscv64");
  await expect(app.notices).toContainText("This IR is for riscv32-unknown-elf. You see it lowered for riscv64");
});

test("optnone is explained, with FastISel where llc would use it, and can be ignored", async ({ app }) => {
  await app.paste(module("sparc-unknown-linux-gnu", "noinline optnone"));
  await expect(app.notices).toContainText("marked optnone");
  await expect(app.notices).not.toContainText("FastISel");
  await app.paste(module("x86_64-pc-linux-gnu", "noinline optnone"));
  await expect(app.notices).toContainText("FastISel");
  await app.phase("combine1");
  await expect(app.nodesOf("store")).toHaveCount(2);
  await app.button("Ignore optnone").click();
  await expect(app.nodesOf("store")).toHaveCount(1);
});

test("Compare shows two targets, and what made each node", async ({ app, page }) => {
  await app.paste("define i32 @f(i32 %a, i32 %b) {\n  %r = srem i32 %a, %b\n  ret i32 %r\n}\n");
  await app.button("Compare").click();
  await app.button("cpu0").click();
  const theirs = page.locator(".compared");
  await expect(theirs.locator(".node.by-convention")).toContainText(["by LowerFormalArguments", "by LowerReturn"]);
  await app.phase("legalize");
  await expect(theirs.locator(".node.by-legalization .opcode")).toHaveText(["sdivrem"]);
  await app.phase("combine2");
  await expect(theirs.locator(".node.by-target .opcode").getByText("Cpu0ISD::DivRem")).toBeAttached();
});

test("a legalization step opens the target sheet at its row", async ({ app, page }) => {
  await app.example("Expanding a type");
  await app.press("ArrowRight");
  await app.button("riscv32 says i64: Expand to two i32").click();
  await expect(page.locator("dialog tr[aria-current] th")).toHaveText("i64");
  await expect(page.getByRole("dialog")).toContainText("$x10 $x11 $x12");
  await app.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
