// Refuses CSS and JavaScript that the oldest supported browsers lack. Run from the project's root.
import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

import { OLDEST, newCssFunctions, newGlobals, newMembers, newStatics, oldCss } from "./support.js";

const browsers = Object.entries(OLDEST).map(
  ([name, version]) => `${name.replace("safari_ios", "ios_saf")} ${version}`,
);
const message = `It needs a browser newer than ${browsers.join(", ")}.`;

// Listed by hand, because the rule stops checking the values of a property that it is told to allow.
const OLD_ENOUGH = ["container", "container-name", "container-type", "outline"];
// A browser that lacks one of these has no need of it, or is given its -webkit- form.
const HARMLESS = [
  "forced-color-adjust",
  "overscroll-behavior",
  "resize",
  "text-size-adjust",
  "user-select",
];
const CONTAINER_UNITS = ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"];

// The rule rejects any name that it does not know.
const allowing = (option, names) => {
  const known = css.rules["use-baseline"].meta.schema[0].properties[option].items.enum;
  return { [option]: known.filter((name) => names.includes(name)) };
};

// Methods of Pyodide and Workbox that share a name with something new in browsers.
const NOT_THE_BROWSERS = ["destroy", "install"];

const unlessGuarded = (selector) => `${selector}:not(Atrule[name="supports"] *)`;
const newFunction = `(${newCssFunctions.join("|")})`;
const newMethod = `(${newMembers.filter((name) => !NOT_THE_BROWSERS.includes(name)).join("|")})`;

const styles = {
  files: ["**/*.css"],
  language: "css/css",
  plugins: { css },
  rules: {
    // All of Baseline 2022 is old enough, and the data says what else is.
    "css/use-baseline": [
      "error",
      {
        available: 2022,
        allowProperties: [...OLD_ENOUGH, ...HARMLESS],
        ...allowing("allowAtRules", oldCss.atRules),
        ...allowing("allowSelectors", oldCss.selectors),
        ...allowing("allowFunctions", oldCss.functions),
        allowUnits: CONTAINER_UNITS,
      },
    ],
    // What that rule does not look at.
    "no-restricted-syntax": [
      "error",
      ...Object.entries({
        "A function here is too new.": `Raw[value=/(^|[^\\w-])${newFunction}\\(/]`,
        "This function is too new.": `Function[name=/^${newFunction}$/]`,
        "Relative colours are too new.": 'Function > Identifier:first-child[name="from"]',
        "Relative colours here are too new.": "Raw[value=/\\(\\s*from\\s/]",
        "Alternative text is too new.": 'Declaration[property="content"] > Value > Operator',
      }).map(([fault, selector]) => ({
        selector: unlessGuarded(selector),
        message: `${fault} ${message}`,
      })),
    ],
  },
};

const scripts = {
  files: ["**/*.js", "**/*.mjs"],
  languageOptions: { ecmaVersion: 2023 },
  plugins: { compat, "es-x": es },
  settings: { browsers },
  rules: {
    ...es.configs["flat/restrict-to-es2023"].rules,
    "compat/compat": "error",
    // Those two miss the newest globals, and the methods of elements and other instances.
    "no-restricted-globals": ["error", ...newGlobals.map((name) => ({ name, message }))],
    "no-restricted-properties": ["error", ...newStatics.map((each) => ({ ...each, message }))],
    "no-restricted-syntax": [
      "error",
      {
        selector: `CallExpression[optional=false] > .callee > .property[name=/^${newMethod}$/]`,
        message: `This method is too new. ${message}`,
      },
    ],
  },
};

export default [styles, scripts];
