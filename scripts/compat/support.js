// What the oldest supported browsers have and lack, by MDN's compatibility data.
import { createRequire } from "node:module";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 112 };

const isSupported = ({ __compat: { support } }) =>
  Object.entries(OLDEST).every(([browser, oldest]) =>
    [support[browser]].flat().some(
      ({ version_added, version_removed, flags, prefix, alternative_name }) =>
        !(version_removed || flags || prefix || alternative_name) &&
        parseFloat(String(version_added).replace("≤", "")) <= oldest,
    ),
  );

const featuresOf = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);
const descendantsOf = (group) =>
  featuresOf(group).flatMap((entry) => [entry, ...descendantsOf(entry[1])]);

const supported = (features) =>
  [...new Set(features.filter(([, feature]) => isSupported(feature)).map(([name]) => name))];

// A name that is old on any one interface is let through, since a linter knows no types.
const lacking = (features) => {
  const old = new Set(supported(features));
  return [...new Set(features.map(([name]) => name))].filter((name) => !old.has(name));
};

const interfaces = [...featuresOf(api), ...featuresOf(javascript.builtins)];
const plainName = (name) => name.replace(/_static$/, "");
const members = interfaces
  .flatMap(([, each]) => featuresOf(each))
  .map(([name, feature]) => [plainName(name), feature]);
const isFunction = ([, { __compat }]) => /\(\)/.test(__compat.description ?? "");

export const oldCss = {
  atRules: supported(featuresOf(css["at-rules"])),
  selectors: supported(featuresOf(css.selectors)),
  functions: supported(descendantsOf(css.types)),
};
export const newCssFunctions = lacking(descendantsOf(css.types).filter(isFunction));
export const newGlobals = lacking(interfaces);
export const newMembers = lacking(members).filter((name) => /^[a-z][A-Za-z0-9]*$/.test(name));
export const newStatics = interfaces.flatMap(([object, each]) =>
  lacking(featuresOf(each))
    .filter((name) => object in javascript.builtins || name.endsWith("_static"))
    .map((name) => ({ object, property: plainName(name) })),
);
