// The script in other people's pages: elements, fenced blocks, slides and iframes.

import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { pathToFileURL } from "node:url";

import type { Locator, Page } from "@playwright/test";

import { App, dagscope, read, ROOT } from "./app.js";
import { escaped, expect, SCRIPT, test } from "./sites.js";

const MERGING = read("static/examples/store-merging.ll");
const RANGE = "parallelizeChainedStores..mergeConsecutiveStores";
const FENCED = `\`\`\`dagscope\n; steps: ${RANGE}\n${MERGING}\`\`\`\n`;

interface DagScope extends HTMLElement {
  ready: Promise<void>;
  step: { index: number; count: number; rule: string | null };
  permalink: string;
  next(): Promise<void>;
  go(index: number): Promise<void>;
}

const stores = (within: Pick<Page | Locator, "locator">) => within.locator("[data-node] .opcode").getByText("store", { exact: true });
const element = (attributes: string, content = MERGING) => `<dag-scope ${attributes}><pre>${escaped(content)}</pre></dag-scope>`;

/** A page that allows nothing but dagscope's origin and WebAssembly. */
function strictPage(site: string, body: string): string {
  const policy = `default-src 'none'; script-src ${new URL(site).origin} 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'`;
  return `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" href="notes.css"><script defer src="${site}${SCRIPT}"></script><body>${body}`;
}

test("20 embeds share one download, start when near, and leave the page alone", async ({ page, site, notes }) => {
  const violations: string[] = [];
  page.on("console", (message) => message.text().includes("Content Security Policy") && violations.push(message.text()));
  notes.write("notes.css", "p, text, .stage { color: red; display: none; font-size: 40px } body { letter-spacing: 9px } div { height: 400px }");
  notes.write("index.html", strictPage(site, Array.from({ length: 20 }, () => `${element(`steps="${RANGE}"`)}<div></div>`).join("")));
  await page.goto(notes.origin);
  const [first, last] = [page.locator("dag-scope").first(), page.locator("dag-scope").last()];
  await expect(stores(first)).toHaveCount(4);
  await expect(first.locator(".narration")).toHaveCSS("letter-spacing", "normal");
  await expect(last.locator(".viewer")).toHaveCount(0);

  await first.locator(".viewport").hover();
  await page.keyboard.press("ArrowRight");
  await page.mouse.wheel(0, 60);
  await page.waitForFunction(() => scrollY === 60);
  await expect(first.locator(".counter")).toHaveText("0 / 2");

  await first.locator(".viewport").click({ position: { x: 20, y: 200 } });
  await page.mouse.wheel(0, 60);
  await page.keyboard.press("End");
  await expect(stores(first)).toHaveCount(1);
  expect(await page.evaluate(() => scrollY)).toBe(60);

  for (const embed of await page.locator("dag-scope").all()) {
    await embed.scrollIntoViewIfNeeded();
    await expect(embed.locator(".counter")).toBeVisible();
  }
  await expect(stores(last)).toHaveCount(4);
  expect(notes.requests.filter((url) => url.includes("engine"))).toHaveLength(1);
  expect([page.url(), violations, await page.evaluate(() => localStorage.length + sessionStorage.length)]).toEqual([notes.origin, [], 0]);
});

test("an element takes IR, a dump, a link or frozen JSON, and has an API", async ({ page, site, notes }) => {
  notes.write("notes.css", "");
  notes.write("steps.json", dagscope(["show", "-", "--steps", RANGE, "--format", "json"], MERGING).replace("define ", "garble "));
  const embeds = [
    element(`id="ir" steps="${RANGE}" editable theme="dark" caption="<b>Four</b> stores"`),
    element('id="dump"', dagscope(["show", "-", "--phase", "initial"], MERGING)),
    element('id="link"', dagscope(["link", "-", "--rule", "mergeConsecutiveStores"], MERGING)),
    '<dag-scope id="json" src="steps.json"></dag-scope>',
    '<dag-scope id="raw">t1: i32 = GlobalAddress<ptr @g> 0</dag-scope>',
  ];
  notes.write("index.html", strictPage(site, embeds.join("")));
  await page.goto(notes.origin);
  await page.locator("dag-scope").evaluateAll((all: DagScope[]) => Promise.allSettled(all.map((one) => one.ready)));
  const [ir, json] = [page.locator("#ir"), page.locator("#json")];
  await expect(stores(page.locator("#dump"))).toHaveCount(4);
  await expect(stores(page.locator("#link"))).toHaveCount(1);
  await expect(page.locator("#raw").getByRole("alert")).toContainText("Write each < of the content as &lt;");
  await expect(ir.locator(".dark .compact-caption")).toHaveText("<b>Four</b> stores");

  for (const embed of [ir, json]) {
    const detail = await embed.evaluate(
      (one: DagScope) =>
        new Promise((heard) => {
          one.addEventListener("step", (event) => heard((event as CustomEvent).detail));
          void one.go(2);
        }),
    );
    expect(detail).toMatchObject({ index: 2, count: 2, phase: "combine1", rule: "mergeConsecutiveStores" });
    await expect(stores(embed)).toHaveCount(1);
  }

  const [opened] = await Promise.all([page.context().waitForEvent("page"), ir.getByRole("link", { name: "Open in dagscope" }).click()]);
  await expect(opened.locator(".card.step .title")).toHaveText("mergeConsecutiveStores");
  await ir.getByRole("textbox").fill(MERGING.replace(/align \d/g, "align 1"));
  await expect(stores(ir)).toHaveCount(4);
});

test("a real mdBook works from disk, and shows the source without script", async ({ page, browser, notes }) => {
  notes.write("book.toml", '[book]\ntitle = "Notes"\n');
  notes.write("src/SUMMARY.md", "- [Stores](stores.md)\n- [Afterwards](afterwards.md)\n");
  notes.write("src/stores.md", `# Stores\n\n<script defer src="dagscope/${SCRIPT}"></script>\n\n${FENCED}`);
  cpSync(`${ROOT}/dist`, `${notes.folder}/src/dagscope`, { recursive: true });
  execFileSync("mdbook", ["build", notes.folder], { stdio: "pipe" });
  const chapter = pathToFileURL(`${notes.folder}/book/stores.html`).href;
  await page.goto(chapter);
  await expect(stores(page)).toHaveCount(4);
  // These keys turn mdBook's pages.
  await page.locator(".viewport").press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(stores(page)).toHaveCount(1);
  expect(page.url()).toBe(chapter);

  const plain = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await plain.goto(chapter);
  await expect(plain.locator("main pre")).toContainText("define void");
  await plain.context().close();
});

test("the blocks that Sphinx and MkDocs write are upgraded too", async ({ page, site, notes }) => {
  const sphinx = `<div class="highlight-dagscope notranslate"><div class="highlight"><pre><span></span>${escaped(MERGING)}</pre></div></div>`;
  const mkdocs = `<div class="highlight"><pre><span></span><code>; dagscope\n${escaped(MERGING)}</code></pre></div>`;
  notes.write("notes.css", "");
  notes.write("index.html", strictPage(site, `${sphinx}${mkdocs}<pre>; other code</pre>`));
  await page.goto(notes.origin);
  await expect(stores(page)).toHaveCount(8);
  await expect(page.locator("body > pre, .highlight")).toHaveText(["; other code"]);
});

test("in a reveal.js deck, a clicker goes through the steps", async ({ page, site, notes }) => {
  cpSync(`${import.meta.dirname}/node_modules/reveal.js/dist`, `${notes.folder}/reveal`, { recursive: true });
  notes.write(
    "index.html",
    `<!doctype html><link rel="stylesheet" href="reveal/reveal.css"><script defer src="${site}${SCRIPT}"></script>
    <div class="reveal"><div class="slides">
      <section data-markdown><textarea data-template>${FENCED}</textarea></section><section>The end</section>
    </div></div>
    <script src="reveal/reveal.js"></script><script src="reveal/plugin/markdown.js"></script>
    <script>Reveal.initialize({ plugins: [RevealMarkdown], transition: "none" })</script>`,
  );
  await page.goto(notes.origin);
  await expect(page.locator(".fragment")).toHaveCount(2);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".counter")).toHaveText("1 / 2");
  await stores(page).first().click();
  await expect(page.locator(".narration strong")).toHaveText(/store$/);
  await page.keyboard.press("PageDown");
  await expect(stores(page)).toHaveCount(1);
  await page.keyboard.press("PageDown");
  await expect(page.locator("section.present")).toHaveText("The end");
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageUp");
  await expect(page.locator(".counter")).toHaveText("1 / 2");
});

test("what Share offers works in a page of another origin", async ({ page, site, notes }) => {
  const app = await new App(page).open(site);
  await app.button("Watch the stores merge").click();
  await app.button("Share").click();
  await expect(page.locator(".hosting")).toContainText("others cannot open");
  await app.button("This phase").click();
  const offered = async (form: string) => {
    await app.button(form).click();
    await expect(app.button(form)).toHaveAttribute("aria-pressed", "true");
    await expect(stores(page.locator(".panel dag-scope"))).toHaveCount(1);
    return page.getByLabel("Markup").inputValue();
  };
  notes.write("index.html", `<!doctype html>${await offered("Iframe")}${await offered("Element")}`);
  await page.locator(".hosting input").fill("https://notes.example/dagscope");
  await expect(page.getByLabel("Markup")).toHaveValue(new RegExp(`src="https://notes.example/dagscope/${SCRIPT}"`));

  await page.goto(notes.origin);
  const entries = await page.evaluate(() => history.length);
  for (const embed of [page.frameLocator("iframe").locator("dag-scope"), page.locator("dag-scope")]) {
    await expect(embed.locator(".counter")).toHaveText("2 / 3");
    await embed.getByRole("button", { name: "Previous step" }).click();
    await expect(stores(embed)).toHaveCount(4);
    await expect(embed.getByRole("link", { name: "Open in dagscope" })).toBeVisible();
  }
  expect(await page.evaluate(() => history.length)).toBe(entries);
});
