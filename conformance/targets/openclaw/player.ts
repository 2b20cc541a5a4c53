import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { parseMessage } from "../../../src/directives/parse.js";
import type { JsonObject } from "../../../src/json.js";
import { specFor } from "../../../src/spec/revisions.js";
import { hasTrait } from "../../../src/spec/traits.js";
import type { StepReport } from "../../protocol/observation.js";
import type { ProviderFetch } from "../../protocol/provider-fetch.js";
import {
  actorOf,
  answersOf,
  kindOf,
  OverridesSchema,
  type Scenario,
  type Step,
  type StepOf,
} from "../../protocol/scenario.js";
import { DisturbedError, type PlayedStep, type Player } from "../target.js";
import { BRIDGE_ID, type Conversation, type SessionRef } from "./bridge/contract.js";
import { findPrompt } from "./find-prompt.js";
import type { GatewayClient } from "./gateway/client.js";
import type { Gateway } from "./gateway/gateway.js";
import {
  askAgent,
  chatSend,
  orRejected,
  patchSession,
  QUESTION,
  readPicker,
  runLlmTask,
} from "./gateway/operator.js";
import { idOf, providerOf, type Settings } from "./gateway/settings.js";
import { newMark } from "./gateway/switchboard.js";
import { callHook, runCronJob, SpawningModel, taskOf } from "./side-turns.js";
import { userMessagesIn } from "./user-messages.js";

const POLL_MILLISECONDS = 50;
const HOLD_POLLS = 100;

const StoredSchema = v.object(OverridesSchema.entries);

/** The text that a step has for the model. */
function textOf(step: Step): string {
  if ("send" in step) return step.send;
  return "heartbeat" in step ? step.heartbeat : QUESTION;
}

/** Plays one scenario on a gateway that has its settings. */
export class GatewayPlayer implements Player {
  /** Part of every chat id and session key, so that no session is ever met again. */
  readonly mark = newMark();
  readonly #gateway: Gateway;
  readonly #scenario: Scenario;
  /** Whether its model is chosen on its session. */
  readonly #choosesModel: boolean;
  #settings: Settings;
  #waited = 0;
  /** The step whose run is in flight. A message sent meanwhile comes from its sender. */
  #running?: Step;
  /** Those of the step's first model call. */
  #userMessages?: string[];
  #isInDoubt = false;
  /** During a `spawn` step. */
  #caller?: SpawningModel;
  readonly #interjections: Promise<unknown>[] = [];

  constructor(gateway: Gateway, scenario: Scenario, settings: Settings) {
    this.#gateway = gateway;
    this.#scenario = scenario;
    this.#settings = settings;
    this.#choosesModel = settings.sessionModels !== undefined && settings.model !== scenario.model;
  }

  async begin(providerFetch: ProviderFetch): Promise<void> {
    const gateway = this.#gateway;
    const { model, stored, steps } = this.#scenario;
    gateway.switchboard.connect(this.mark, {
      fetch: async (request) => {
        const callersAnswer = await this.#caller?.answer(request);
        if (callersAnswer) return callersAnswer;

        this.#userMessages ??= await userMessagesIn(request.clone());
        return providerFetch(request);
      },
      onDoubt: () => (this.#isInDoubt = true),
    });
    if (steps.flatMap(answersOf).some(({ error }) => error)) gateway.reloader.distrustCredentials();

    const choice = {
      providerOverride: providerOf(model),
      modelOverride: idOf(model),
      modelOverrideSource: "user",
    };
    const overrides = this.#choosesModel ? { ...stored, ...choice } : stored;
    if (overrides) await gateway.watch(gateway.call("seedSession", { ...this.#sessionOf(), overrides }));
  }

  async step(step: Step): Promise<PlayedStep> {
    const work = this.#running ? this.#interject(step, this.#running) : this.#observe(step);
    const report = await this.#gateway.watch(work);
    if (this.#isInDoubt) throw new DisturbedError("A request could not be traced to its scenario");
    return report;
  }

  async end(): Promise<void> {
    const gateway = this.#gateway;
    gateway.switchboard.disconnect(this.mark);
    // A failure here marks the gateway as broken, and is no fault of a scenario that is over.
    if (!gateway.broken) await gateway.watch(this.#tidyUp()).catch(() => {});
  }

  async #tidyUp(): Promise<void> {
    const { call, site } = this.#gateway;
    if (this.#waited > 0) await call("setClockOffset", 0);
    // Older releases rewrite every session several times in a turn, so each one that stays would slow the rest.
    if (!hasTrait(site.version, "sqliteSessions")) await call("forgetSessions", this.mark);
  }

  /** All that OpenClaw has stored for the session in which a step acts. */
  sessionEntry(step?: Step): Promise<JsonObject> {
    return this.#gateway.call("readSession", this.#sessionOf(step));
  }

  async #observe(step: Step): Promise<PlayedStep> {
    this.#running = step;
    this.#userMessages = undefined;
    try {
      const results = answersOf(step).flatMap(({ tool }) => (tool?.name === "probe" ? [tool] : []));
      await this.#gateway.call("scriptProbe", { ...this.#sessionOf(step), results });
      const report = await this.#act(step, step);
      await Promise.all(this.#interjections.splice(0));

      const entry = await this.sessionEntry(step);
      // OpenClaw drops a choice that it does not accept, and 2026.9.5 serves a plugin's model only as the primary one.
      const isUnserved = "send" in step && !step.send.includes("/") && this.#userMessages === undefined;
      this.#isInDoubt ||= this.#choosesModel && (entry.modelOverride === undefined || isUnserved);
      return { ...report, ...this.#promptOf(step), session: v.parse(StoredSchema, entry) };
    } finally {
      this.#running = undefined;
    }
  }

  #promptOf(step: Step): Pick<PlayedStep, "prompt" | "promptNotFound"> {
    if (!this.#userMessages) return {};
    const whole = textOf(step);
    const plain = parseMessage(whole, specFor({ release: this.#gateway.site.version })).text;
    const prompt = findPrompt(this.#userMessages, { whole, plain });
    return prompt === undefined ? { promptNotFound: true } : { prompt };
  }

  /**
   * OpenClaw may hold a message, or only its acknowledgement, until the run is over. So the run goes on once the
   * message has been answered, has changed the session, or has had ample time to.
   */
  async #interject(step: Step, running: Step): Promise<StepReport> {
    const stored = async (): Promise<object> => v.parse(StoredSchema, await this.sessionEntry(running));
    const before = await stored();
    const work = this.#act(step, running);
    this.#interjections.push(work);
    for (let polls = 0; polls < HOLD_POLLS; polls++) {
      const report = await Promise.race([work, setTimeout(POLL_MILLISECONDS)]);
      if (report || !isDeepStrictEqual(await stored(), before)) return report ?? {};
    }
    return {};
  }

  async #act(given: Step, acting: Step): Promise<StepReport> {
    const { kind, step } = kindOf(given);
    switch (kind) {
      case "model":
        return this.#change({ model: step.model });
      case "config":
        return this.#change({ config: step.config });
      case "waitSeconds":
        this.#waited += step.waitSeconds * 1000;
        await this.#gateway.call("setClockOffset", this.#waited);
        return {};
      case "heartbeat": {
        const conversation = this.#conversationOf(acting);
        await this.#change({ heartbeat: { prompt: step.heartbeat, to: conversation.senderId } });
        return this.#gateway.call("heartbeat", { ...conversation, chatId: conversation.senderId });
      }
      case "send":
        return /^\s*\/compact\b/i.test(step.send)
          ? this.#compact(step.send, acting)
          : this.#send(step.send, acting);
      case "spawn":
        return this.#spawn(step);
      case "cron":
        return orRejected(runCronJob(this.#gateway, this.#sessionOf(step), taskOf(this.mark), step.cron));
      case "hook":
        return callHook(this.#gateway, this.#sessionOf(step), taskOf(this.mark), step);
      case "invoke":
        return this.#invoke(step);
      case "pick": {
        const [client, session] = [await this.#clientOf(step), this.#sessionOf(step)];
        const patched = await orRejected(patchSession(client, session, step.pick));
        return { ...patched, ...(await readPicker(client, session)) };
      }
    }
  }

  async #send(text: string, acting: Step): Promise<StepReport> {
    if (actorOf(this.#scenario, acting).sender.channel === "external") {
      return this.#gateway.call("send", { ...this.#conversationOf(acting), text });
    }
    const { replies } = await orRejected(
      chatSend(await this.#clientOf(acting), this.#sessionOf(acting), text),
    );
    return { replies };
  }

  /** Some releases end the command with no reply, and compact afterwards. That request still belongs to this step. */
  async #compact(command: string, acting: Step): Promise<StepReport> {
    const compactions = async (): Promise<unknown> => (await this.sessionEntry(acting)).compactionCount;
    const before = await compactions();
    const report = await this.#send(command, acting);
    if (report.replies?.length) return report;

    for (let polls = 0; polls < HOLD_POLLS && (await compactions()) === before; polls++)
      await setTimeout(POLL_MILLISECONDS);
    return report;
  }

  async #spawn(step: StepOf<"spawn">): Promise<StepReport> {
    const caller = (this.#caller = new SpawningModel(taskOf(this.mark), step.spawn));
    try {
      return await caller.finish(this.#gateway, await this.#send(step.message ?? QUESTION, step));
    } finally {
      this.#caller = undefined;
    }
  }

  async #invoke(step: StepOf<"invoke">): Promise<StepReport> {
    const [client, session] = [await this.#clientOf(step), this.#sessionOf(step)];
    const thinking = step.thinking === "default" ? undefined : step.thinking;
    const report = await orRejected(
      step.invoke === "agent-cli"
        ? askAgent(client, session, thinking)
        : runLlmTask(client, this.#gateway.log, session, thinking),
    );
    // A failure after the model was called, such as an answer that is not JSON, is no refusal of the level.
    return { ...report, rejected: report.rejected && !this.#userMessages };
  }

  async #change(change: Partial<Settings>): Promise<StepReport> {
    this.#settings = { ...this.#settings, ...change };
    await this.#gateway.configure(this.#settings);
    return {};
  }

  #clientOf(step: Step): Promise<GatewayClient> {
    return this.#gateway.client(actorOf(this.#scenario, step).sender.scope);
  }

  #chatOf(step?: Step): string {
    const { id, group } = actorOf(this.#scenario, step).sender;
    return `${this.mark}-${Buffer.from(group ?? id).toString("hex")}`;
  }

  #sessionOf(step?: Step): SessionRef {
    const { agent, sender } = actorOf(this.#scenario, step);
    const [agentId, kind] = [agent.toLowerCase(), sender.group ? "group" : "direct"];
    return { agentId, sessionKey: `agent:${agentId}:${BRIDGE_ID}:${kind}:${this.#chatOf(step)}` };
  }

  #conversationOf(step: Step): Conversation {
    const { id, group, authorized } = actorOf(this.#scenario, step).sender;
    return { ...this.#sessionOf(step), chatId: this.#chatOf(step), senderId: id, group, authorized };
  }
}
