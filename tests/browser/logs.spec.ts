// Imported logs: opening them, questioning them, comparing them, and keeping them private.

import { dagscope, expect, test } from "./app.js";

const log = (...flags: string[]) => dagscope(["show", "static/examples/store-merging.ll", ...flags]);

/** A store, a load behind it, and a store of the loaded value. `loadChain` is what the load is chained to. */
const dump = (heading: string, loadChain: string) => `${heading} selection DAG: %bb.0 'launch:entry'
SelectionDAG has 8 nodes:
  t0: ch = EntryToken
  t2: i16,ch = CopyFromReg t0, Register:i16 %0
  t4: ch = store<(store (s16) into @secret)> t0, t2, t2, undef:i16
  t5: i16,ch = load<(load (s16) from %ir.code)> ${loadChain}, t2, undef:i16
  t6: ch = store<(store (s16) into %ir.out)> t4, t5, t2, undef:i16
  t7: ch = ROCKETISD::RET t6

`;

test("a picked log opens, stays out of the address and of lasting storage, and survives a reload", async ({ app, page, site }) => {
  await page.getByLabel("Open…").setInputFiles({ name: "isel.log", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${log()}`, "utf16le") });
  await expect(app.button(/Imported log/)).toBeVisible();
  await app.phase("combine1");
  await expect(app.nodesOf("store")).toHaveCount(1);
  await expect.poll(() => page.evaluate(() => history.state as unknown)).toBe(true);
  expect(page.url()).toBe(site);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("SelectionDAG");
  await page.reload();
  await expect(app.button(/Imported log/)).toBeVisible();
  await app.example("Chains");
  await app.addressSettles();
  await page.goBack();
  await expect(app.editor).toHaveValue(/Initial selection DAG/);
});

test("a link to a log carries only what it shows beforehand, renamed if asked", async ({ app, page }) => {
  await app.paste(dump("Initial", "t4"));
  await app.select("t4");
  await app.button("Share").click();
  const preview = page.getByLabel("What the link contains");
  await expect(preview).toContainText("@secret");
  await page.getByLabel("Rename symbols").check();
  await app.button("Whole block").click();
  await expect(preview).toContainText("ROCKETISD::RET");
  await expect(preview).not.toContainText(/secret|launch|code/);
  await app.button("Chosen nodes").click();
  const [text, link] = [await preview.textContent(), await page.getByLabel("Permalink").inputValue()];
  expect(text).toBe("t4: ch = store<(store (s16) into @s1)> t0, t2, t2, undef:i16\n");
  await app.open(link);
  await expect(app.editor).toHaveValue(text ?? "");
  await expect(app.node("t4")).toHaveClass(/selected/);
});

test("two marked nodes show the path between them, and whether merging would make a cycle", async ({ app, page }) => {
  await app.paste(dump("Initial", "t4").replace("t4, t5, t2", "t0, t5, t2"));
  for (const label of ["t4", "t6"]) await app.node(label).locator(".opcode").click({ modifiers: ["Shift"] });
  await expect(page.locator(".why dt")).toHaveText(["from", "by data", "by chain"]);
  await expect(page.locator(".why")).toContainText("would make a cycle");
  await expect(page.locator("[data-edge].selected")).toHaveCount(2);
});

test("lost ordering names the accesses that a chain no longer orders", async ({ app, page }) => {
  await app.paste(dump("Initial", "t4") + dump("Optimized lowered", "t0"));
  await app.phase("combine1");
  await app.button("Lost ordering").click();
  await expect(page.locator(".orders li")).toHaveText(["t5 load after t4 store Nothing orders them now."]);
});

test("checking a log goes to its first broken DAG, and draws the cycle", async ({ app, page }) => {
  await app.paste(dump("Initial", "t4"));
  await app.button("Check all DAGs").click();
  await expect(app.notices).toContainText("sound");
  await app.paste(dump("Initial", "t4") + dump("Optimized lowered", "t6"));
  await app.button("Check all DAGs").click();
  await expect(app.notices).toContainText("a cycle");
  await expect(page.locator("[data-edge].selected")).toHaveCount(2);
});

test("search finds the first step, in any function, that makes an opcode", async ({ app, page }) => {
  await app.paste("define void @a() {\n  ret void\n}\ndefine i32 @b(i32 %x) {\n  %y = mul i32 %x, 8\n  ret i32 %y\n}\n");
  await app.press("/");
  await page.getByLabel("Id, opcode or text").fill("shl");
  await app.button(/Find the first step/).click();
  await expect(app.step.locator(".title")).toHaveText("visitMUL");
  await expect(app.nodesOf("shl")).toHaveClass(/selected/);
});

test("Compare steps two traces together, and goes to where they first part", async ({ app, page }) => {
  const [bar, theirStores] = [page.locator(".comparison"), page.locator(".compared .opcode").getByText("store", { exact: true })];
  const unmerged = log("--disable", "mergeConsecutiveStores").replace(/\bt(\d+)/g, "t1$1");
  await app.button("Compare").click();
  await page.getByLabel("Another log or IR…").setInputFiles({ name: "old.log", mimeType: "text/plain", buffer: Buffer.from(unmerged) });
  await expect(bar).toContainText("an imported log: the same DAG here");
  await expect(page.locator(".panel")).toHaveCount(0);
  await app.button("Go to the first difference").click();
  await expect(page.locator("[data-phase][aria-current]")).toHaveAttribute("data-phase", "combine1");
  await app.phase("combine1");
  await expect(bar).toContainText("a different DAG here");
  await expect(theirStores).toHaveCount(4);
  await app.button("Stop comparing").click();
  await expect(app.viewport).toHaveCount(1);
});

test("a log too large to edit is read-only, and its pane follows the step", async ({ app, page }) => {
  await page.getByLabel("Open…").setInputFiles({
    name: "big.log",
    mimeType: "text/plain",
    buffer: Buffer.from("some other pass says something\n".repeat(100_000) + log()),
  });
  await expect(page.locator(".read-only")).toContainText("3 MB");
  await app.phase("combine1");
  await expect(page.locator(".backdrop").getByText("Constant:i32<67305985>").first()).toBeAttached();
  await app.button("Close it").click();
  await expect(app.editor).toHaveValue("");
});

test("our combiner runs on an imported DAG, under assumptions that can be changed", async ({ app, page }) => {
  await app.paste(log("--phase", "initial"));
  await app.button("Run our combiner").click();
  await app.phase("combine1");
  await expect(app.nodesOf("store")).toHaveCount(1);
  await page.getByLabel("max-store-bits").fill("16");
  await app.press("Enter");
  await expect(app.nodesOf("store")).toHaveCount(2);
  await app.button("Back to the log").click();
  await expect(app.nodesOf("store")).toHaveCount(4);
});
