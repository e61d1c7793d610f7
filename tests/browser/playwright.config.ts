import { defineConfig } from "@playwright/test";

export default defineConfig({
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  outputDir: "../../target/browser-tests",
  use: {
    viewport: { width: 1440, height: 860 },
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "bench", testMatch: "*.bench.ts", timeout: 600_000 },
    { name: "screenshot", testMatch: "screenshot.ts" },
  ],
});
