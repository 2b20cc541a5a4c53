import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import type { StepReport } from "../../protocol/observation.js";
import { actorOf, answersOf, OverridesSchema, type Scenario, type Step } from "../../protocol/scenario.js";
import type { Player } from "../target.js";
import type { ProviderFetch } from "../../protocol/provider-fetch.js";
import { BRIDGE_ID, type Conversation, type SessionRef } from "./bridge/contract.js";
import type { Settings } from "./gateway/config.js";
import type { Gateway } from "./gateway/gateway.js";
import { askAgent, chatSend, orRejected, patchSession, readPicker, runLlmTask } from "./gateway/operator.js";
import { promptIn } from "./prompt.js";

const POLL_MILLISECONDS = 50;
const HOLD_POLLS = 100;

const StoredSchema = v.object(OverridesSchema.entries);

function settingsOf(scenario: Scenario): Settings {
  const { model, config, auth, plugin, steps } = scenario;
  const agents = [undefined, ...steps].map((step) => actorOf(scenario, step).agent);
  return {
    model,
    config,
    auth,
    plugin,
    agents,
    usesPicker: steps.some((step) => "pick" in step),
    usesLlmTask: steps.some((step) => "invoke" in step && step.invoke === "llm-task"),
  };
}

/** Plays one scenario on a gateway that it has to itself. */
export class GatewayPlayer implements Player {
  readonly #gateway: Gateway;
  readonly #scenario: Scenario;
  /** Part of every session key, so that no session is ever met again. */
  readonly #id = randomUUID().slice(0, 8);
  #settings: Settings;
  #waited = 0;
  /** The step whose run is in flight. A message sent meanwhile comes from its sender. */
  #running?: Step;
  #prompt?: string;
  readonly #interjections: Promise<unknown>[] = [];

  constructor(gateway: Gateway, scenario: Scenario, providerFetch: ProviderFetch) {
    gateway.providerFetch = async (request) => {
      this.#prompt ??= await promptIn(request.clone());
      return providerFetch(request);
    };
    this.#gateway = gateway;
    this.#scenario = scenario;
    this.#settings = settingsOf(scenario);
  }

  async begin(): Promise<void> {
    await this.#gateway.call("setClockOffset", 0);
    await this.#gateway.configure(this.#settings);
    const fails = this.#scenario.steps.flatMap(answersOf).some(({ error }) => error);
    if (fails) this.#gateway.reloader.distrustCredentials();
    const overrides = this.#scenario.stored;
    if (overrides) await this.#gateway.call("seedSession", { ...this.#sessionOf(), overrides });
  }

  step(step: Step): Promise<StepReport> {
    return this.#gateway.watch(this.#running ? this.#interject(step, this.#running) : this.#observe(step));
  }

  async #observe(step: Step): Promise<StepReport> {
    this.#running = step;
    this.#prompt = undefined;
    try {
      const probes = answersOf(step).flatMap(({ tool }) => (tool?.name === "probe" ? [tool] : []));
      await this.#gateway.call("scriptProbe", probes);
      const report = await this.#act(step, step);
      await Promise.all(this.#interjections.splice(0));
      return { ...report, prompt: this.#prompt, session: await this.#stored(step) };
    } finally {
      this.#running = undefined;
    }
  }

  /**
   * OpenClaw may hold a message, or only its acknowledgement, until the run is over. So the run goes on once the
   * message has been answered, has changed the session, or has had ample time to.
   */
  async #interject(step: Step, running: Step): Promise<StepReport> {
    const before = await this.#stored(running);
    const work = this.#act(step, running);
    this.#interjections.push(work);
    for (let polls = 0; polls < HOLD_POLLS; polls++) {
      const report = await Promise.race([work, setTimeout(POLL_MILLISECONDS)]);
      if (report || !isDeepStrictEqual(await this.#stored(running), before)) return report ?? {};
    }
    return {};
  }

  async #stored(step: Step): Promise<StepReport["session"]> {
    return v.parse(StoredSchema, await this.#gateway.call("readSession", this.#sessionOf(step)));
  }

  async #act(step: Step, acting: Step): Promise<StepReport> {
    const gateway = this.#gateway;
    if ("model" in step) return this.#change({ model: step.model });
    if ("config" in step) return this.#change({ config: step.config });
    if ("waitSeconds" in step) {
      await gateway.call("setClockOffset", (this.#waited += step.waitSeconds * 1000));
      return {};
    }

    const { sender } = actorOf(this.#scenario, acting);
    const session = this.#sessionOf(acting);
    const conversation: Conversation = { ...session, senderId: sender.id, authorized: sender.authorized };
    if ("heartbeat" in step) {
      await this.#change({ heartbeat: { prompt: step.heartbeat, to: sender.id } });
      return gateway.call("heartbeat", conversation);
    }
    if ("send" in step && sender.channel === "external") {
      return gateway.call("send", { ...conversation, text: step.send });
    }

    const client = await gateway.client(sender.scope);
    if ("send" in step) return { replies: (await orRejected(chatSend(client, session, step.send))).replies };
    if ("invoke" in step) {
      const asked =
        step.invoke === "agent-cli"
          ? askAgent(client, session, step.thinking)
          : runLlmTask(client, gateway.log, session, step.thinking);
      const report = await orRejected(asked);
      // A failure after the model was called, such as an answer that is not JSON, is no refusal of the level.
      return { ...report, rejected: report.rejected && this.#prompt === undefined };
    }
    const patched = await orRejected(patchSession(client, session, step.pick));
    return { ...patched, ...(await readPicker(client, session)) };
  }

  async #change(change: Partial<Settings>): Promise<StepReport> {
    this.#settings = { ...this.#settings, ...change };
    await this.#gateway.configure(this.#settings);
    return {};
  }

  #sessionOf(step?: Step): SessionRef {
    const { agent, sender } = actorOf(this.#scenario, step);
    const peer = `${this.#id}-${Buffer.from(sender.id).toString("hex")}`;
    const agentId = agent.toLowerCase();
    return { agentId, sessionKey: `agent:${agentId}:${BRIDGE_ID}:direct:${peer}` };
  }
}
