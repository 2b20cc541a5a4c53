import { mutants } from "../mutant.js";

const HISTORY = "conformance/targets/reference/history.ts";
const PLAYER = "conformance/targets/reference/reference-player.ts";
const RUN = "conformance/targets/reference/run-model.ts";

export const CONVERSATION_MUTANTS = [
  ...mutants("provider-rejects-payload", {
    [HISTORY]: [
      ["in a conversation, Gemini's signature is dropped", "signature ?? UNSIGNED", "undefined"],
      ["in a conversation, one model gets another's reasoning", "entry.model === model", "true"],
    ],
  }),
  ...mutants("level-lost-or-wrong-on-wire", {
    [RUN]: [
      [
        "in a conversation, the level is lost after a tool call",
        "const scripted =",
        "attempt = { context, settings: resolveSettings(context, {}) }; $&",
      ],
      ["in a conversation, a fallback gets its own default", "carriedOver(run.settings)", "{}"],
    ],
    [PLAYER]: [
      ["in a conversation, a chat's own model is ignored", "ofChannel?.text ?? ", ""],
      ["in a conversation, a chosen model fails over", "fallbacks: session.model", "fallbacks: false"],
    ],
  }),
  ...mutants("stored-level-remap-or-lifetime", {
    "src/resolver/commands.ts": [
      [
        "in a conversation, /new drops the level",
        "replies: [reply],\n    session,",
        "replies: [reply], session: {},",
      ],
      [
        "in a conversation, /model drops the level",
        "return { replies, session, why: [] }",
        "return { replies, session: {}, why: [] }",
      ],
    ],
  }),
  ...mutants("reasoning-leak-or-lost-reply", {
    "src/delivery/answer.ts": [
      ["in a conversation, final tags are shown", "withoutFinalTags(shown)", "shown"],
    ],
  }),
];
