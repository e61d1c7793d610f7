// axe-core finds nothing in either theme, and the page fits a small phone.

import { audit, expect, test } from "./app.js";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await audit(app);
    await app.button("Watch the stores merge").click();
    await app.select("t2");
    await app.press("m");
    await audit(app);
    for (const key of ["x", "l", "v", "/", "?", "g"]) {
      await app.viewport.press(key);
      await audit(app);
      await app.press("Escape");
    }
    await app.example("Blocks and a loop");
    await app.button("Blocks").click();
    await app.paste('target triple = "arm64"\ndefine void @f() {\n  ret void\n}');
    await app.paste("define oops");
    await audit(app);
  });
}

test("the theme follows the system until it is chosen, and is then remembered", async ({ app, page }) => {
  const viewer = page.locator(".viewer");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(viewer).toHaveClass(/dark/);
  await app.button("Light or dark").click();
  await page.reload();
  await expect(viewer).not.toHaveClass(/dark/);
});

test("360 pixels are enough", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.button("Watch the stores merge").click();
  await expect(app.nodesOf("store")).toBeInViewport({ ratio: 1 });
  await app.button("Share").click();
  await expect(app.button("Copy")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await audit(app);
});
