export * from "./certify/index.js";
export type { Setup } from "./protocol/adapter.js";
export type { Capabilities } from "./protocol/capabilities.js";
export type { StepReport } from "./protocol/observation.js";
export type { Step } from "./protocol/scenario.js";
export { defineAdapter, type Adapter, type PlayStep } from "./targets/module/adapter.js";
