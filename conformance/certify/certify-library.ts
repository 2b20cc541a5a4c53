import { InputError, messageOf } from "../../src/errors.js";
import { isGlob, matchesGlob } from "../../src/glob.js";
import { THINKING_LEVELS, type ThinkingLevel } from "../../src/spec/levels.js";
import type { Capabilities } from "../protocol/capabilities.js";
import { listed } from "../reporters/wording.js";
import { idOf } from "../targets/openclaw/gateway/settings.js";
import { TargetError, type PlayedStep, type Player, type Target } from "../targets/target.js";
import { conversation, type Turn } from "./requests/conversation.js";
import { askSeparately, converse } from "./requests/converse.js";
import { requestFindings } from "./requests/request-findings.js";
import { withTellingFields } from "./requests/telling-fields.js";
import { assertContractsApply, contractFor, type VendorContract } from "./requests/vendor-contract.js";
import { payloadsOf, type Tally } from "./tally.js";

export interface LibraryOptions {
  /** Globs over the library's models, or `provider/id` names. None means every model. */
  models: readonly string[];
  /** The models that a glob chooses from when the adapter has no catalog. */
  wellKnown: readonly string[];
  contracts: readonly VendorContract[];
}

/** The others mean something only in OpenClaw. */
const USUAL_LEVELS = THINKING_LEVELS.filter((level) => level !== "adaptive" && level !== "ultra");

const nameOf = (ref: string): { ref: string; id: string } => ({ ref, id: idOf(ref) });

function selectModels({ catalog, capabilities }: Target, options: LibraryOptions): string[] {
  const { models: supported = ["*"] } = capabilities;
  const unlisted = [...supported.filter((name) => !isGlob(name)), ...options.wellKnown];
  const own = catalog ? Object.keys(catalog) : unlisted.filter((ref) => matchesGlob(ref, supported));

  const selected = (options.models.length > 0 ? options.models : ["*"]).flatMap((pattern) => {
    const found = own.filter((ref) =>
      Object.values(nameOf(ref)).some((name) => matchesGlob(name, [pattern])),
    );
    if (found.length > 0) return found;
    if (!isGlob(pattern) && /^[^/]+\/./.test(pattern)) return [pattern];

    throw new InputError(
      `-m "${pattern}" matches none of the adapter's models${own.length > 0 ? `, which are ${listed(own, 10)}` : ""}. ` +
        "List its models in its `catalog`, or name one as provider/id.",
    );
  });
  return [...new Set(selected)];
}

/** What the adapter can play of the long conversation. */
function turnsFor({ catalog = {}, capabilities }: Target, model: string): Turn[] {
  const { features, levels = USUAL_LEVELS } = capabilities;
  const offered: ThinkingLevel[] = catalog[model]?.levels ?? levels;
  const hasTools = features.includes("answers") && features.includes("tools");

  return conversation(
    THINKING_LEVELS.filter((level) => offered.includes(level)),
    true,
  )
    .filter(({ stage }) => stage !== "fast" || features.includes("fast"))
    .map((turn) => ({ ...turn, callsTool: hasTools && turn.callsTool }));
}

/** A library throws where a host would reply with the error, and the request that it made must still be judged. */
function replyingWithErrors(target: Target): Target {
  return {
    ...target,
    async open(...args) {
      const player = await target.open(...args).catch((error: unknown): Player => {
        if (error instanceof TargetError) throw error;
        return { step: () => Promise.reject(error) };
      });
      // A step that throws reports no session, and without one its request would count as made at no level.
      let session: PlayedStep["session"];

      return {
        ...player,
        async step(step) {
          const report = await player
            .step(step)
            .catch((error: unknown) => ({ replies: [messageOf(error)], session }));
          session = report.session;
          return report;
        },
      };
    },
  };
}

/** Runs the request checks over the models of a client library, through its adapter. */
export async function certifyLibrary(target: Target, options: LibraryOptions, tally: Tally): Promise<void> {
  const { capabilities } = target;
  const has = (...features: Capabilities["features"]): boolean =>
    features.every((feature) => capabilities.features.includes(feature));
  if (!has("requests", "stored") && !has("requests", "directives", "session"))
    throw new InputError(
      "certify needs an adapter with the features requests and stored, or requests, directives and session.",
    );

  const models = selectModels(target, options);
  if (options.models.length === 0) assertContractsApply(options.contracts, models.map(nameOf));
  const talk = has("stored") ? askSeparately : converse;

  tally.expect(models);
  for (const model of models) {
    const contract = contractFor(options.contracts, nameOf(model));
    const heard = await talk(replyingWithErrors(target), { model }, turnsFor(target, model));
    const transcript = withTellingFields(heard, contract);

    tally.finish(model, {
      findings: requestFindings({ ...transcript, contract, unclamped: {} }, model),
      payloads: payloadsOf(target.name, model, transcript.sendings),
    });
  }
}
