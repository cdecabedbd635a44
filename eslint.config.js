// ESLint's recommended rules, over all the JavaScript that is ours.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/vendor/", "**/dist/", ".venv/"] },
  js.configs.recommended,
  { files: ["api/static/**"], languageOptions: { globals: { ...globals.browser, graphqlWs: "readonly" } } },
  {
    files: ["api/static/graphiql/**"],
    languageOptions: { sourceType: "script", globals: { GraphiQL: "readonly", React: "readonly", ReactDOM: "readonly" } },
  },
  { files: ["bench/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["examples/**", "tests/**"], languageOptions: { globals: globals.node } },
];
