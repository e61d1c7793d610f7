// Panning, zooming, holding still, and large inputs.

import { type App, expect, test } from "./app.js";
import { chacha, manyBlocks } from "./inputs.js";

const width = async (app: App, label: string) => (await app.node(label).boundingBox())?.width ?? 0;

test("drag pans, the wheel zooms about the pointer, and fit undoes both", async ({ app, page }) => {
  const [start, size] = [await app.centre(app.node("t14")), await width(app, "t14")];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 60, start.y + 40, { steps: 3 });
  await page.mouse.up();
  await expect(app.inspector).toHaveCount(0);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => width(app, "t14")).toBeGreaterThan(1.5 * size);
  expect((await app.centre(app.node("t14"))).x).toBeCloseTo(start.x + 60, -1);
  await app.press("0");
  await expect.poll(() => width(app, "t14")).toBeCloseTo(size, -1);
});

test("two fingers pinch", async ({ app, page }) => {
  const [{ x, y }, size] = [await app.centre(app.viewport), await width(app, "t14")];
  const touch = await page.context().newCDPSession(page);
  const apart = (by: number) => [{ x: x - by, y }, { x: x + by, y }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: apart(50) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: apart(100) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await width(app, "t14")) / size).toBeCloseTo(2, 0);
});

test("the selected node keeps its place on the screen through a step", async ({ app }) => {
  await app.select("t2");
  const [place, picture] = [await app.centre(app.node("t2")), await app.picture()];
  await app.press("ArrowRight", "ArrowRight");
  expect(await app.picture()).not.toEqual(picture);
  const now = await app.centre(app.node("t2"));
  expect(Math.hypot(now.x - place.x, now.y - place.y)).toBeLessThan(3);
});

test("a step lights its match and then glides, unless motion is reduced", async ({ app, page }) => {
  await app.takeClock();
  const animations = () => app.viewport.evaluate((viewport) => viewport.getAnimations({ subtree: true }).length);
  await app.button("Watch the stores merge").click();
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.press("ArrowLeft");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.press("ArrowRight");
  await expect(page.locator("[data-node].matched").first()).toBeVisible();
  await expect(app.nodesOf("store")).toHaveCount(4);
  await page.clock.runFor(450);
  await expect(app.nodesOf("store")).toHaveCount(1);
  await expect(app.viewport).toHaveClass(/gliding/);
  await expect(page.locator(".ghosts .node")).not.toHaveCount(0);
  await page.clock.runFor(1000);
  await expect(page.locator(".ghosts > *")).toHaveCount(0);
});

test("a large graph draws what is in view, follows each change, and shows all of itself from afar", async ({ app, page }) => {
  await app.paste(chacha(80));
  const count = parseInt(/(\d+) nodes/.exec(await page.locator(".caption").innerText())?.[1] ?? "");
  expect(count).toBeGreaterThan(1000);
  expect(await app.nodes.count()).toBeLessThan(count / 3);
  await expect(page.locator(".minimap")).toBeVisible();

  await page.getByRole("slider").fill("700");
  await expect(page.locator("[data-node].new").first()).toBeInViewport();
  await app.phase("initial");
  const before = await app.picture();
  await page.locator(".minimap").click({ position: { x: 20, y: 100 } });
  expect(await app.picture()).not.toEqual(before);

  await app.button("Fit the graph").click();
  await expect(app.nodes).toHaveCount(count);
  await expect(app.node("t0").locator(".opcode")).toBeHidden();
  await expect(page.locator(".minimap")).toBeHidden();
});

test("long work shows progress, and can be cancelled and resumed", async ({ app, page }) => {
  await app.startPasting(manyBlocks(4000));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").dispatchEvent("click");
  await expect(app.notices).toContainText("cancelled");
  await app.button("Resume").click();
  await expect(app.nodesOf("brcond")).toHaveCount(1, { timeout: 50_000 });
});
