// Files that leave the app, the app as one file, and the lessons.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { AxeBuilder } from "@axe-core/playwright";

import { App, dagscope, read } from "./app.js";
import { BUILT, expect, test } from "./sites.js";

const MERGING = read("static/examples/store-merging.ll");

test("the single file works from disk, lessons and all", async ({ page, notes }) => {
  const app = await new App(page).open(pathToFileURL(`${BUILT}/dagscope.html`).href);
  await app.button("Watch the stores merge").click();
  await expect(app.nodesOf("store")).toHaveCount(1);
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: "Reading a DAG" }).click();
  await expect(app.nodes.first()).toBeVisible();
  expect(notes.requests.filter((url) => !/^data:|\/dagscope\.html/.test(url))).toEqual([]);
});

test("the page that `open` writes steps without script, and keeps markup as text", async ({ browser, notes }) => {
  dagscope(["open", "-", "--phase", "combine1", "-o", `${notes.folder}/page.html`], MERGING.replace(/@\w+/, '@"<b>f</b>"'));
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(pathToFileURL(`${notes.folder}/page.html`).href);
  const shown = page.locator("section:visible");
  await expect(shown).toContainText("@<b>f</b>");
  await shown.getByText("Next ›").click();
  await page.keyboard.press("ArrowRight");
  await expect(shown.locator("h1")).toHaveText("mergeConsecutiveStores");
  await expect(shown.locator(".opcode").getByText("store", { exact: true })).toHaveCount(1);
  await page.context().close();
});

test("Share saves a PNG, frames and frozen steps", async ({ app, page, notes }) => {
  const saved = async (button: string, name: RegExp) => {
    const [download] = await Promise.all([page.waitForEvent("download", (it) => name.test(it.suggestedFilename())), app.button(button).click()]);
    await download.saveAs(`${notes.folder}/saved`);
    return readFileSync(`${notes.folder}/saved`);
  };
  await app.button("Watch the stores merge").click();
  await app.button("Share").click();
  const width = Number(/width="(\d+)"/.exec((await saved("SVG", /svg$/)).toString())?.[1]);
  const png = await saved("PNG", /png$/);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2 * width]);
  await app.button("This step").click();
  await expect(app.button("This step")).toHaveAttribute("aria-pressed", "true");
  expect((await saved("SVG frames", /-2\.svg$/)).toString().match(/>store</g)).toHaveLength(1);
  const json = (await saved("Frozen JSON", /json$/)).toString();
  await app.press("Escape");
  await app.paste(json);
  await expect(page.locator(".counter")).toHaveText("0 / 1");
  await app.button("Compute them afresh").click();
  await expect(page.locator("[data-phase='isel']")).toBeVisible();
});

test("every lesson's embeds start, and a rule has its example", async ({ page, site, notes }) => {
  test.slow();
  await page.goto(`${site}lessons.html`);
  const lessons = await page.locator(".contents a").evaluateAll((links: HTMLAnchorElement[]) => links.map((link) => link.href));
  expect(lessons).toHaveLength(11);
  for (const lesson of lessons) {
    await page.goto(lesson);
    await expect(page.locator("dag-scope").first()).toBeAttached();
    for (const embed of await page.locator("dag-scope").all()) {
      await embed.scrollIntoViewIfNeeded();
      await expect(embed.locator("[data-node], .flow .block").first()).toBeAttached();
    }
  }
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);

  await page.goto(`${site}rules.html`);
  const rule = page.locator("#mergeConsecutiveStores");
  await rule.locator("summary").click();
  await rule.getByRole("button", { name: "Next step" }).click();
  await expect(rule.locator(".narration strong")).toHaveText("mergeConsecutiveStores");
  expect(notes.requests).toContain(`${site}rules.html`);
});
