import js from "@eslint/js";
import globals from "globals";

const asText = "Names come from guests, so the page never parses a string as HTML. Use `make` or `setText`.";
const parsesHtml = "innerHTML outerHTML insertAdjacentHTML setHTMLUnsafe parseHTMLUnsafe createContextualFragment parseFromString srcdoc";

// These work on 127.0.0.1, and are missing on a phone.
const plainHttp = "A page on plain http does not have this.";
const needsHttps = "randomUUID subtle clipboard wakeLock serviceWorker";

const forbid = (properties, message) => properties.split(" ").map((property) => ({ property, message }));

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...forbid(parsesHtml, asText),
        { object: "document", property: "write", message: asText },
        { object: "document", property: "writeln", message: asText },
        ...forbid(needsHttps, plainHttp),
      ],
    },
  },
];
