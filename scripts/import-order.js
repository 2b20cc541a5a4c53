import { dirname, relative, resolve, sep } from "node:path";

/** A folder imports only from lines below its own. Type imports count. */
const ORDER = [
  ["bin"],
  ["conformance/index.ts", "conformance/vitest"],
  ["conformance/run"],
  ["conformance/suites", "conformance/certify", "conformance/record", "conformance/against"],
  ["conformance/runner"],
  ["conformance/baselines"],
  ["conformance/reporters", "conformance/targets"],
  ["conformance/report"],
  ["conformance/comparison", "conformance/vendors", "conformance/sandbox"],
  ["conformance/protocol", "conformance/files", "conformance/text"],
  ["src/index.ts"],
  ["src/explain"],
  ["src/validate"],
  ["src/releases"],
  ["src/delivery"],
  ["src/resolver"],
  ["src/refusals"],
  ["src/providers"],
  ["src/models"],
  ["src/config"],
  ["src/directives"],
  ["src/spec"],
  ["src/json5"],
  ["src"],
];

const ROOT = dirname(import.meta.dirname);

/** The entry of `ORDER` that a file falls under, or that it would need. */
function placeOf(file) {
  const [top, next, ...rest] = relative(ROOT, file).replace(/\.js$/, ".ts").split(sep);
  const isLoose = rest.length === 0 && next !== "index.ts";

  return top === "bin" || isLoose ? top : `${top}/${next}`;
}

/** Why the first file may not import the second. */
function objection(importer, imported) {
  const places = [placeOf(importer), placeOf(imported)];
  const [from, to] = places;
  if (from === to || to === "package.json") return undefined;

  const lines = places.map((place) => ORDER.findIndex((line) => line.includes(place)));
  const unplaced = places[lines.indexOf(-1)];
  if (unplaced) return `${unplaced} has no place in the order. Give it one in scripts/import-order.js.`;

  return lines[0] < lines[1]
    ? undefined
    : `${from} may not import ${to}. Move what they share to a lower folder; scripts/import-order.js has the order.`;
}

function create(context) {
  const check = ({ source }) => {
    if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;

    const message = objection(context.filename, resolve(dirname(context.filename), source.value));
    if (message) context.report({ node: source, message });
  };

  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
    TSImportType: check,
  };
}

/** An oxlint plugin. */
export default { meta: { name: "thinkcheck" }, rules: { "import-order": { create } } };
