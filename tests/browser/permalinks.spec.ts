// The address bar, the back button, and never losing what was typed.

import { dagscope, expect, read, test } from "./app.js";

const TYPED = "define i32 @mine(i32 %x) {\n  %y = mul i32 %x, %x\n  ret i32 %y\n}\n";
const fragment = (name: string) => read(`tests/format1/${name}.link`).trim().replace(/^[^#]*/, "");

test("a reload keeps the step, the selection, the view and the marks", async ({ app, page }) => {
  await app.press("ArrowRight", "ArrowRight");
  await app.button("Data").click();
  await app.select("t2");
  await app.press("m");
  await page.getByLabel("Note on t2").fill("the pointer");
  await app.addressSettles();
  const [picture, card] = [await app.picture(), await app.step.innerText()];
  await page.reload();
  await expect(app.inspector).toContainText("Node t2");
  expect(await app.step.innerText()).toBe(card);
  expect(await app.picture()).toEqual(picture);
  await expect(app.edges("data").first()).toHaveClass(/dimmed/);
});

test("back undoes a run of steps, and an example chosen by mistake", async ({ app, page }) => {
  await app.paste(TYPED);
  await app.example("Glue");
  await app.press("ArrowRight", "ArrowRight", "ArrowRight");
  await app.addressSettles();
  await page.goBack();
  await expect(app.step.locator(".title")).toHaveText("Initial");
  await expect(app.editor).toHaveValue(/@caller/);
  await page.goBack();
  await expect(app.editor).toHaveValue(TYPED);
  await page.goForward();
  await expect(app.editor).toHaveValue(/@caller/);
});

test.describe(() => {
  test.use({ yewYields: "always" });

  test("typing survives a slow page and an immediate reload, even if it is not valid", async ({ app, page }) => {
    await app.editor.fill(TYPED);
    await app.editor.pressSequentially("half a");
    // No timer can run between these keys and the end of the page.
    await app.editor.evaluate((editor: HTMLTextAreaElement) => {
      for (const text of " thou") {
        editor.setRangeText(text, editor.value.length, editor.value.length);
        editor.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
      }
      const newest = window.setTimeout(() => {});
      for (let timer = 0; timer <= newest; timer++) clearTimeout(timer);
      Object.assign(window, { setTimeout: () => 0 });
    });
    await page.reload();
    await expect(app.editor).toHaveValue(`${TYPED}half a thou`);
  });
});

test("what was typed is in the menu in a later visit", async ({ app, site }) => {
  await app.paste(TYPED);
  await app.paste(TYPED.replace("mul", "add"));
  await app.addressSettles();
  await app.open(site);
  await expect(app.editor).toHaveValue(/@fill/);
  await app.example("@mine");
  await expect(app.editor).toHaveValue(TYPED.replace("mul", "add"));
});

test.describe(() => {
  test.use({ allowsErrors: true });

  test("after an internal error the page says so, with the input kept and the pipeline stopped", async ({ app, page }) => {
    await app.paste(TYPED);
    await page.evaluate(() => setTimeout(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("trap") }))));
    await expect(app.notices).toContainText("internal error");
    await expect(app.editor).toHaveValue(TYPED);
    await expect(app.nodes).toHaveCount(0);
    await app.button("Try again").click();
    await expect(app.nodesOf("mul")).toHaveCount(1);
  });
});

test("a cut-off link says that it is cut off", async ({ app }) => {
  await app.open((await app.permalink()).slice(0, -40));
  await expect(app.notices).toContainText("This link is cut off");
});

test("a link whose DAG is no longer computed draws the saved one, and offers the new", async ({ app, site }) => {
  await app.open(site + fragment("outdated"));
  await expect(app.notices).toContainText("saved in the link");
  await expect(app.node("t99")).toBeVisible();
  await app.open(await app.permalink());
  await expect(app.node("t99")).toBeVisible();
  await app.button("Show the new DAG").click();
  await expect(app.node("t99")).toHaveCount(0);
  await expect(app.step.locator(".title")).toHaveText("mergeConsecutiveStores");
});

test("the command line's link opens in the page, with the same nodes and edges as its SVG", async ({ app, site }) => {
  const args = ["static/examples/glue.ll", "--phase", "isel", "--mark", "t0=start"];
  await app.open(dagscope(["link", ...args, "--base", site]).trim());
  const svg = dagscope(["show", ...args, "--format", "svg"]);
  await expect(app.node("t0")).toContainText("start");
  await expect(app.nodes).toHaveCount(svg.split("data-node=").length - 1);
  await expect(app.page.locator("[data-edge]")).toHaveCount(svg.split("data-edge=").length - 1);
});

test("saved JSON opens when it is pasted or dropped", async ({ app, page }) => {
  const json = dagscope(["show", "-", "--phase", "isel", "--format", "json"], TYPED);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "saved.json"));
    return transfer;
  }, json);
  await app.editor.dispatchEvent("drop", { dataTransfer });
  await expect(app.nodesOf("MUL")).toHaveCount(1);
  await app.editor.fill(json);
  await expect(app.editor).toHaveValue(TYPED);
});
