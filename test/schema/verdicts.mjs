// Prints what a release's own config schema says of each value at each key that bears on a level.
// Usage: node verdicts.mjs PACKAGE_FOLDER, with the paths of further keys as JSON on stdin.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const KEY =
  /^(?:thinking|thinking(?:Default|Level|LevelMap|Format)|consult(?:ThinkingLevel|FastMode)|fastMode(?:Default)?|verboseDefault|reasoning(?:Default|Effort|EffortMap)?|support\w+ReasoningEfforts?)$/;
const WORDS = "off on minimal low high xhigh adaptive max ultra inherit auto full stream x-high High lots";
const FORMATS = "openai openrouter deepseek together qwen qwen-chat-template zai";
const VALUES = [
  ...`${WORDS} ${FORMATS}`.split(" "),
  "",
  true,
  false,
  null,
  3,
  [],
  ["low"],
  [""],
  {},
  { high: "turbo" },
  { high: "" },
  { off: null },
  { adaptive: "high" },
];

async function loadSchema(dist) {
  for (const name of readdirSync(dist).filter((file) => /^zod-schema-.*\.m?js$/.test(file))) {
    const [, exported] = /\bOpenClawSchema as (\w+)/.exec(readFileSync(join(dist, name), "utf8")) ?? [];
    if (exported) return (await import(pathToFileURL(join(dist, name)).href))[exported];
  }
  throw new Error(`No config schema is in ${dist}`);
}

/** A map's entry is named `main`, and a list's item is the first. */
function* keysIn(schema, path) {
  if (typeof schema !== "object") return;
  for (const option of [schema.anyOf, schema.oneOf, schema.allOf].flat()) yield* keysIn(option, path);
  for (const [key, inner] of Object.entries(schema.properties ?? {})) {
    if (KEY.test(key)) yield [...path, key];
    else if (key !== "emojis") yield* keysIn(inner, [...path, key]);
  }
  yield* keysIn(schema.additionalProperties, [...path, "main"]);
  yield* keysIn(schema.items, [...path, 0]);
}

/** The least that is needed beside a key, by the path of its object. */
const REQUIRED = {
  "agents.list.0": { id: "main" },
  "models.providers.main": { baseUrl: "https://example.com/v1" },
  "models.providers.main.models.0": { id: "m", name: "m" },
};

function configWith(path, value, depth = 0) {
  if (depth === path.length) return value;
  const inner = configWith(path, value, depth + 1);
  return path[depth] === 0 ? [inner] : { ...REQUIRED[path.slice(0, depth).join(".")], [path[depth]]: inner };
}

/** From 2026.8 the loader adds the implied agent before the schema sees the config. */
function withMainAgent(config) {
  return { ...config, agents: { entries: { main: {} }, ...config.agents } };
}

const schema = await loadSchema(join(process.argv[2], "dist"));
const paths = [
  ...keysIn(schema.toJSONSchema({ io: "input", unrepresentable: "any" }), []),
  ...JSON.parse(readFileSync(0, "utf8")),
];

const verdicts = [...new Map(paths.map((path) => [path.join(), path])).values()].flatMap((path) =>
  VALUES.map((value) => {
    const config = configWith(path, value);
    return {
      path,
      value,
      config,
      isAccepted: [config, withMainAgent(config)].some((form) => schema.safeParse(form).success),
    };
  }),
);
console.log(JSON.stringify(verdicts));
