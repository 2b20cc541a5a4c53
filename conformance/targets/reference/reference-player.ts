import { heartbeatReasoningLevel } from "../../../src/delivery/answer.js";
import { patchSession, pickerRow, refuseChoice } from "../../../src/delivery/picker.js";
import { parseCommand } from "../../../src/directives/commands.js";
import type { JsonObject } from "../../../src/json.js";
import { formatRef } from "../../../src/models/catalog.js";
import { channelModelFor } from "../../../src/resolver/chat-model.js";
import { modelChosenBy } from "../../../src/resolver/commands.js";
import type { Context } from "../../../src/resolver/context.js";
import { afterIdle } from "../../../src/resolver/idle-reset.js";
import { resolveSetting, resolveSettings, type Reason } from "../../../src/resolver/resolution.js";
import { resolveSideTurn } from "../../../src/resolver/side-turns/side-turn.js";
import { resolveTurn, type Turn } from "../../../src/resolver/turn.js";
import type { Spec } from "../../../src/spec/revisions.js";
import type { Overrides } from "../../../src/spec/settings.js";
import { turnFacts, type TurnFacts } from "../../../src/releases/turn-facts.js";
import { fallbacksIn } from "../../protocol/chat-models.js";
import type { StepReport } from "../../protocol/observation.js";
import {
  actorOf,
  answersOf,
  kindOf,
  type Scenario,
  type Step,
  type StepOf,
} from "../../protocol/scenario.js";
import type { Player } from "../target.js";
import type { ProviderFetch } from "../../protocol/provider-fetch.js";
import type { Entry } from "./history.js";
import { runModel } from "./run-model.js";
import { contextAt } from "./scenario-context.js";
import { sideRequestOf, withPrimaryModel, type SideStep } from "./side-steps.js";

/** How the reference decided one step. */
export interface Decision {
  context: Context;
  facts: TurnFacts;
  /** For a step that is resolved as a message. */
  turn?: Turn;
}

interface Session {
  overrides: Overrides;
  /** The one that `/model` has chosen. */
  model?: string;
  history: Entry[];
  lastActive: number;
  hasTraceLines: boolean;
}

/** A step in progress. */
interface Move {
  step: Step;
  context: Context;
  session: Session;
}

/** The state and the clock that the pure resolver leaves to its caller. */
export class ReferencePlayer implements Player {
  /** By step; the steps of a `meanwhile` are here too. */
  readonly decisions = new Map<Step, Decision>();

  readonly #sessions = new Map<string, Session>();
  readonly #now: { model: string; config?: JsonObject };
  #seconds = 0;

  constructor(
    private readonly scenario: Scenario,
    private readonly spec: Spec,
    private readonly providerFetch: ProviderFetch,
  ) {
    this.#now = { model: scenario.model, config: scenario.config };
    this.#sessionOf().overrides = scenario.stored ?? {};
  }

  async step(step: Step): Promise<StepReport> {
    const report = await this.#act(step);

    return { ...report, session: this.#sessionOf(step).overrides };
  }

  #sessionOf(step?: Step): Session {
    const { agent, sender } = actorOf(this.scenario, step);
    const key = JSON.stringify(sender.group ? { agent, group: sender.group } : [agent, sender.id]);
    return this.#sessions.getOrInsertComputed(key, () => ({
      overrides: {},
      history: [],
      lastActive: this.#seconds,
      hasTraceLines: false,
    }));
  }

  #moveOf(step: Step): Move {
    const session = this.#sessionOf(step);
    const { config = {}, model } = this.#now;
    const ofChannel = channelModelFor(config, this.spec, actorOf(this.scenario, step).sender);

    return { step, session, context: this.#contextOn(session.model ?? ofChannel?.text ?? model, step) };
  }

  #contextOn(model: string, step: Step): Context {
    return contextAt(this.scenario, step, { ...this.#now, model }, this.spec);
  }

  /** A message that chooses a model is already played on it. */
  #moveAfterChoice(step: StepOf<"send">): Move {
    const move = this.#moveOf(step);
    const choice = modelChosenBy(move.context, step.send);
    if (!choice) return move;

    const chosen = choice === "default" ? undefined : formatRef(choice);
    move.session.model = chosen === this.#now.model ? undefined : chosen;
    return this.#moveOf(step);
  }

  #act(given: Step): StepReport | Promise<StepReport> {
    const { kind, step } = kindOf(given);

    switch (kind) {
      case "send":
        return this.#send(this.#moveAfterChoice(step), step.send);
      case "heartbeat":
      case "spawn":
      case "cron":
      case "hook":
        return this.#sideTurn(step);
      case "invoke":
        return this.#invoke(this.#moveOf(step), step);
      case "pick":
        return this.#pick(this.#moveOf(step), step);
      case "model":
        this.#now.model = step.model;
        return this.#afterSetup(step);
      case "config":
        this.#now.config = step.config;
        return this.#afterSetup(step);
      case "waitSeconds":
        this.#seconds += step.waitSeconds;
        return this.#afterSetup(step);
    }
  }

  async #sideTurn(step: SideStep): Promise<StepReport> {
    const move = this.#moveOf(step);
    const message = ("spawn" in step && step.message) || "hello";
    const callersTurn = this.#resolve(move, move.session.overrides, message);
    if (callersTurn.prompt === null) {
      move.session.overrides = callersTurn.session;
      return { ...(await this.#answer(move, callersTurn)), rejected: true };
    }

    const caller = {
      ...callersTurn,
      context: withPrimaryModel(move.context, this.scenario, this.#now.model),
    };
    const { context, turn } = resolveSideTurn(caller, sideRequestOf(step));
    this.decisions.set(step, { context, turn, facts: turnFacts(context, turn) });
    if ("heartbeat" in step)
      return this.#answer({ ...move, context }, turn, heartbeatReasoningLevel(context));

    await this.#answer({ step, context, session: { ...move.session, history: [] } }, turn);
    return { rejected: false };
  }

  async #invoke(move: Move, { invoke, thinking }: StepOf<"invoke">): Promise<StepReport> {
    const why: Reason[] = [];
    const refusal = thinking === "default" ? undefined : refuseChoice(move.context, thinking, why);

    if (refusal) {
      this.#note(move, invoke, why);
      return { replies: [refusal.text], rejected: true };
    }

    const turn = this.#resolve(
      move,
      {},
      thinking === "default" ? "hello" : `/think ${thinking} hello`,
      invoke,
    );
    return { ...(await this.#answer(move, turn)), rejected: false };
  }

  #pick(move: Move, { pick }: StepOf<"pick">): StepReport {
    const { context, session } = move;
    const { replies, why, session: overrides } = patchSession(context, session.overrides, pick);

    session.overrides = overrides;
    this.#note(move, "pick", why);

    return {
      replies: replies.map(({ text }) => text),
      rejected: replies.length > 0,
      picker: pickerRow(context),
    };
  }

  #afterSetup(step: Step): StepReport {
    this.#note(this.#moveOf(step), "setup", []);
    return {};
  }

  #note({ step, context, session }: Move, form: TurnFacts["form"], reasons: Reason[]): void {
    const settings = resolveSettings(context, session.overrides);
    const why = [...reasons, ...settings.thinking.why];
    this.decisions.set(step, { context, facts: turnFacts(context, { form, message: "", settings, why }) });
  }

  #resolve({ step, context }: Move, overrides: Overrides, message: string, form?: TurnFacts["form"]): Turn {
    const turn = resolveTurn(context, overrides, message);
    this.decisions.set(step, {
      context,
      turn,
      facts: turnFacts(context, { ...turn, form: form ?? turn.form }),
    });
    return turn;
  }

  async #send(move: Move, message: string): Promise<StepReport> {
    const { context, session } = move;
    const turn = this.#resolve(
      move,
      afterIdle(context, session.overrides, this.#seconds - session.lastActive),
      message,
    );
    session.overrides = turn.session;
    session.lastActive = this.#seconds;
    await this.#changeHistory(move, turn);
    const report = await this.#answer(move, turn, turn.settings.reasoning.value);

    session.hasTraceLines ||= turn.prompt !== null;
    const lines =
      session.hasTraceLines && turn.settings.trace.value !== "off"
        ? (this.scenario.plugin?.traceLines ?? [])
        : [];
    if (lines.length === 0) return report;
    if (turn.form === "status") return { ...report, replies: [[...report.replies, ...lines].join("\n")] };
    return turn.prompt === null ? report : { ...report, replies: [...report.replies, lines.join("\n")] };
  }

  /** `/new` and `/reset` drop the history. `/compact` first has a model sum it up. */
  async #changeHistory(move: Move, turn: Turn): Promise<void> {
    const { step, context, session } = move;
    const name = context.authorization.granted && parseCommand(turn.message)?.name;
    if (!name || name === "model") return;

    if (name === "compact" && session.history.length > 0) {
      const summary = resolveSideTurn({ ...turn, context }, { kind: "compaction" });
      this.decisions.set(step, { ...summary, facts: turnFacts(summary.context, summary.turn) });
      await this.#answer({ ...move, context: summary.context }, summary.turn);
    }
    session.history = [];
  }

  async #answer(
    { step, context, session }: Move,
    turn: Turn,
    reasoningLevel = "off",
  ): Promise<StepReport & { replies: string[] }> {
    const { prompt, settings } = turn;
    if (prompt === null) return { replies: turn.replies.map(({ text }) => text) };
    const start = this.#seconds;
    const inlineVerbose = settings.verbose.layers[0]?.value;
    return runModel({
      context,
      settings,
      prompt,
      history: session.history,
      fallbacks: session.model
        ? []
        : fallbacksIn(context.config).map((model) => this.#contextOn(model, step)),
      reasoningLevel,
      answers: answersOf(step),
      providerFetch: this.providerFetch,
      verboseLevel: () => resolveSetting(context, "verbose", session.overrides, inlineVerbose).value,
      elapsedSeconds: () => this.#seconds - start,
    });
  }
}
