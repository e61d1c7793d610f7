import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

// It also serves static/js, whose names the type checker knows better than `no-undef` does.
export default defineConfig({
  files: ["**/*.ts", "**/*.js"],
  ignores: ["eslint.config.js"],
  extends: [js.configs.recommended, typescript.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
  rules: { "no-undef": "off" },
});
