import { normalizeThinkingLevel } from "../../../src/directives/vocabulary.js";
import type { Spec } from "../../../src/spec/revisions.js";
import { hasTrait } from "../../../src/spec/traits.js";
import type { Picker } from "../../protocol/observation.js";
import { readThinkReply } from "../../protocol/think-reply.js";
import { play } from "../../targets/play.js";
import type { Target } from "../../targets/target.js";
import type { InspectedModel } from "../inspect/inspect-plugin.js";
import { profileIn } from "../profile/subject.js";
import type { Setup } from "./converse.js";

/** The reply to a bare `/think` lists labels, and only the plugin's profile says which level has a label of its own. */
function menuIn(reply: string, { inspection }: InspectedModel, spec: Spec): Picker {
  const declared = profileIn(inspection.answer)?.levels ?? [];
  const idOf = (label: string): string | undefined =>
    normalizeThinkingLevel(declared.find((other) => other.label === label)?.id ?? label, spec);
  const { level, options: thinkingOptions = [] } = readThinkReply(reply);
  const thinkingLevels = thinkingOptions.flatMap((label) => {
    const id = idOf(label);
    return id ? [{ id, label }] : [];
  });

  return { thinkingLevels, thinkingOptions, thinkingDefault: level };
}

/** The levels that a host offers for a model. Where its picker may not have asked the plugin, `/think` is asked. */
export async function readMenu(
  target: Target,
  setup: Setup,
  model: InspectedModel,
  spec: Spec,
): Promise<Picker> {
  if (!hasTrait(spec.release, "pickerNeedsTurn")) {
    const [picked] = await play(target, { ...setup, steps: [{ pick: {} }] });
    return picked?.picker ?? { thinkingLevels: [], thinkingOptions: [] };
  }
  const [, asked] = await play(target, { ...setup, steps: [{ send: "hello" }, { send: "/think" }] });

  return menuIn(asked?.replies.join("\n") ?? "", model, spec);
}
