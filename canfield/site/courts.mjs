// Writes the upper half of each court figure as an SVG file: node courts.mjs FOLDER
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const FIGURE_WIDTH = 164.8;
const FILLS = { "#44F": "#27479b", red: "#c8141c", "#FC4": "#efbd3c" };
const INK = "#191d3a";

// The art comes as React components, and this much of React is enough to get a tree from one.
const prelude = `const _extends = Object.assign, React = {
  createElement: (tag, props, ...children) => ({ tag, props: props ?? {}, children }) };`;
const source = readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8");
const module = Buffer.from(prelude + source.replace(/^import .*$/gm, "")).toString("base64");
const deck = await import(`data:text/javascript;base64,${module}`);

function attribute([name, value]) {
  if (name === "xlinkHref") return `href="${value}"`;
  if (name === "fill") return `fill="${FILLS[value] ?? value}"`;
  if (name === "stroke") return `stroke="${value === "#44F" ? INK : (FILLS[value] ?? value)}"`;
  return `${name.replace(/^(stroke|fill)([A-Z])/, "$1-$2").replace(/-./, (s) => s.toLowerCase())}="${value}"`;
}

function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(attribute).join(" ");
  return `<${tag} ${attributes}>${children.filter(Boolean).map(markup).join("")}</${tag}>`;
}

mkdirSync(process.argv[2], { recursive: true });
for (const suit of "CDHS") {
  for (const rank of "JQK") {
    const { children } = deck[suit + rank.toLowerCase()]({});
    const figure = children.filter((part) => part?.tag === "defs" || part?.props.width === FIGURE_WIDTH);
    const props = { xmlns: "http://www.w3.org/2000/svg", viewBox: "-82.4 -130.4 164.8 172" };
    writeFileSync(`${process.argv[2]}/${rank}${suit}.svg`, markup({ tag: "svg", props, children: figure }));
  }
}
