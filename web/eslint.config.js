import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["**/dist", "src/wasm"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ["**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/unified-signatures": "off",
    },
  },
  // Tests run code both in Node and in pages, and fail by themselves on a name that is not there.
  { files: ["**/*.js"], rules: { "no-undef": "off" } },
);
