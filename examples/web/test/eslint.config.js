// Keeps the page within the browsers of March 2022. tsconfig.json does so for methods and properties.

import css from "@eslint/css";
import compat from "eslint-plugin-compat";

export default [
  {
    files: ["site/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { lintAllEsApis: true, browsers: ["safari 15.4", "ios_saf 15.4", "chrome 99", "firefox 98"] },
    rules: {
      "compat/compat": "error",
      // The only syntax of ES2022 that Safari 15.4 lacks.
      "no-restricted-syntax": ["error", "StaticBlock"],
    },
  },
  {
    files: ["site/*.css"],
    language: "css/css",
    plugins: { css },
    // The rule skips the values of custom properties, so they are given a standard name.
    processor: {
      preprocess: (text) => [text.replace(/--[\w-]+:/g, "color:")],
      postprocess: (messages) => messages.flat(),
    },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          // Safari has these from 15.4, but for user-select, which is also prefixed. Its outlines are square before 16.4.
          allowProperties: ["color-scheme", "outline", "user-select"],
          allowPropertyValues: { "overflow-wrap": ["anywhere"] },
          allowSelectors: ["backdrop", "focus-visible"],
        },
      ],
    },
  },
];
