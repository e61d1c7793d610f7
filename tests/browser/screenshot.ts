// Takes the README's picture: `./x screenshot`.

import { ROOT, test } from "./app.js";

test.use({ deviceScaleFactor: 1.5, viewport: { width: 1440, height: 884 } });

test("the README's screenshot", async ({ app, page }) => {
  await app.button("Watch the stores merge").click();
  await app.button("Before").click();
  await app.button("Fit the graph").click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(500);
  await page.screenshot({ path: `${ROOT}/docs/screenshot.png` });
});
