// Only whether the page's scripts run on the phones of .browserslistrc. Style is Biome's.

import { readFileSync } from "node:fs";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

const listed = readFileSync(new URL(".browserslistrc", import.meta.url), "utf8").split("\n");
const browsers = listed.filter((line) => line && !line.startsWith("#"));

export default [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2021"],
  {
    settings: { browsers, ignoreConditionalChecks: true },
    rules: {
      // The part of ES2022 that those phones have.
      "es-x/no-class-instance-fields": "off",
      "es-x/no-class-private-fields": "off",
      "es-x/no-class-private-methods": "off",
      // The part of ES2018 that iOS lacks.
      "es-x/no-regexp-lookbehind-assertions": "error",
      // Styles that a script sets are out of stylelint's sight.
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[object.property.name='style'][property.name=/^(translate|rotate|scale)$/]",
          message: "Chrome 96 has only `transform`.",
        },
      ],
    },
  },
  // It speaks to the phones that are older still.
  { files: ["**/welcome.js"], languageOptions: { ecmaVersion: 2015, sourceType: "script" } },
];
