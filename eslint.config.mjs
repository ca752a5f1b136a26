import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  {
    files: ["src/web/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // The program's functions do not use `this`.
    rules: { "@typescript-eslint/unbound-method": "off" },
  },
  // A test has Node's globals, and in what it sends to the page, the browser's.
  { files: ["tests/**"], rules: { "no-undef": "off" } },
);
