import type { Arbitrary } from "fast-check";
import type { RuleId } from "../../../src/spec/rules.js";
import type { Claim } from "../../runner/judge.js";
import type { World } from "./world.js";

/** A statement about every scenario of some shape. */
export interface Property {
  id: string;
  /** The rules that it is about, for `--filter` and for reports. */
  rules: RuleId[];
  /** Its part of the target's default runs: less for one whose scenarios call the model or change the config often. */
  share: number;
  claims(world: World): Arbitrary<Claim>;
}
