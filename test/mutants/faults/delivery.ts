import { mutants } from "../mutant.js";

export const DELIVERY_MUTANTS = [
  ...mutants("reasoning-leak-or-lost-reply", {
    "src/delivery/think-tags.ts": [
      ["a reply inside one unclosed tag is lost", "isOpen && !wrapsWholeReply", "isOpen"],
      ["unclosed reasoning after text is shown", "isOpen && !wrapsWholeReply", "false"],
      ["a second think block is shown", "if (isOpen || (", "if ((isOpen && tags < 2) || ("],
    ],
    "conformance/targets/reference/read-answer.ts": [
      ["text is trimmed event by event", `piece.text ?? ""`, `piece.text?.trim() ?? ""`],
    ],
    "src/delivery/answer.ts": [
      ["stream also sends reasoning as a message", `reasoningLevel === "on"`, `reasoningLevel !== "off"`],
      ["a heartbeat delivers its reasoning", `? "on" : "off"`, `? "on" : "on"`],
    ],
    "src/resolver/layers.ts": [
      [
        "reasoning is shown unless it is switched off",
        `value: "off",`,
        `value: setting === "reasoning" ? "on" : "off",`,
      ],
    ],
  }),
  ...mutants("verbose", {
    "conformance/targets/reference/reference-player.ts": [
      [
        "a change of verbose during a run is ignored",
        `resolveSetting(context, "verbose", session.overrides, inlineVerbose)`,
        "settings.verbose",
      ],
      ["an inline verbose level is ignored", "session.overrides, inlineVerbose)", "session.overrides)"],
    ],
    "src/delivery/tool-messages.ts": [
      [
        "tool output is sent at verbose on",
        `verbose === "full" && result.output`,
        `verbose !== "off" && result.output`,
      ],
      ["a tool's raw error is always shown", "showsDetail ?", "true ?"],
    ],
    "src/resolver/store-directives.ts": [
      ["any gateway client may store verbose", `channel !== "webchat" ||`, "true ||"],
    ],
  }),
];
