import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

import tsconfig from "./tsconfig.json" with { type: "json" };

export default defineConfig([
  // `exclude` lists the scripts without JSDoc types. Every other script is checked by default.
  globalIgnores([".*/", ...tsconfig.exclude]),
  { extends: [js.configs.recommended], languageOptions: { globals: globals.browser } },
]);
