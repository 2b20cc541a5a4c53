import { stringAt, withoutUndefined, type JsonObject } from "../../src/json.js";
import type { WireFormatName } from "../../src/providers/provider.js";
import { sentFieldsOf } from "../../src/providers/sent-fields.js";
import type { FastChanges, Recording, Sent } from "../../src/releases/recordings/recording.js";
import { sameJson } from "../../src/same-json.js";
import type { CapturedRequest, Observation } from "../protocol/observation.js";
import type { Scenario } from "../protocol/scenario.js";
import { differingPaths } from "../targets/differing-paths.js";
import { idOf } from "../targets/openclaw/gateway/settings.js";
import { menuInPicker, menuInReply, type Menu } from "./read-menu.js";
import type { Stage } from "./studio.js";

const HELLO = { send: "hello" };

/** A message led to no request. The error's text is what the release replied. */
export class NoRequestError extends Error {}

function requestIn(turn: Observation | undefined): CapturedRequest {
  const request = turn?.requests[0];
  if (request) return request;

  throw new NoRequestError(turn?.replies.join(" ") || "There was no request and no reply.");
}

/** `usual` is the request with nothing set. A model id counts as a field only where it differs from that one's. */
function sentIn({ body, refusal }: CapturedRequest, usual: CapturedRequest): Sent {
  const model = body.model === usual.body.model ? undefined : body.model;

  return withoutUndefined({ fields: withoutUndefined({ ...sentFieldsOf(body), model }), refusal });
}

function changesFrom(before: JsonObject, after: JsonObject): JsonObject {
  return Object.fromEntries(differingPaths(before, after).map((path) => [path, after[path] ?? null]));
}

async function askMenu(stage: Pick<Stage, "play">, model: string, reply: string): Promise<Menu> {
  const menu = menuInReply(reply);
  if (menu) return menu;

  const [, picked] = await stage.play({ model, steps: [HELLO, { pick: {} }] });
  if (!picked?.picker) throw new Error(`Its levels could not be read from the reply "${reply}".`);
  return menuInPicker(picked.picker);
}

/**
 * Plays one model: with nothing set, at each level of its menu, and in fast mode if asked to. Each turn has a new
 * session, so that no history bears on its fields.
 */
export async function measureModel(
  stage: Pick<Stage, "play">,
  model: string,
  { withFast }: { withFast: boolean },
): Promise<Recording> {
  const [turn, status] = await stage.play({ model, steps: [HELLO, { send: "/think" }] });
  const usual = requestIn(turn);
  const unset = sentIn(usual, usual);
  const { menu, defaultLevel } = await askMenu(stage, model, status?.replies.join("\n") ?? "");

  const sentWith = async (stored: Scenario["stored"]): Promise<Sent> => {
    const [played] = await stage.play({ model, stored, steps: [HELLO] });
    return sentIn(requestIn(played), usual);
  };

  const others: Recording["levels"] = {};
  for (const { id } of menu) {
    if (id !== defaultLevel) others[id] = await sentWith({ thinkingLevel: id });
  }
  // The first turn was at the default level, unless the release runs at another than the one that it names.
  const mayBeAnother = Object.values(others).some((sent) => sameJson(sent, unset));
  const atDefault = mayBeAnother ? await sentWith({ thinkingLevel: defaultLevel }) : unset;

  const measureFast = async (): Promise<FastChanges> => {
    const on = changesFrom(unset.fields, (await sentWith({ fastMode: true })).fields);
    if (Object.keys(on).length === 0) return { on, off: {} };
    return { on, off: changesFrom(unset.fields, (await sentWith({ fastMode: false })).fields) };
  };

  const sentModel = stringAt(usual.body, ["model"]);
  return withoutUndefined({
    format: usual.format as WireFormatName,
    url: usual.url,
    sentModel: sentModel === idOf(model) ? undefined : sentModel,
    menu,
    defaultLevel,
    levels: Object.fromEntries(menu.map(({ id }) => [id, others[id] ?? atDefault])),
    unset: sameJson(unset, atDefault) ? undefined : unset,
    fast: withFast ? await measureFast() : undefined,
  });
}
