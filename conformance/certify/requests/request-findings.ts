import type { Finding } from "../../report/report.js";
import { findingsOf } from "../check.js";
import { accepted } from "./accepted.js";
import { clamp } from "./clamp.js";
import { contracted } from "./contracted.js";
import { declared } from "./declared.js";
import { enabled, listed, named } from "./efforts.js";
import { folded } from "./folded.js";
import { legacyHooks } from "./legacy-hooks.js";
import { menu } from "./menu.js";
import { off } from "./off.js";
import { onlyOff } from "./only-off.js";
import { order } from "./order.js";
import { replay } from "./replay.js";
import { sent } from "./sent.js";
import { specified } from "./specified.js";
import { spelling } from "./spelling.js";
import { fast, sticky, toolLoop } from "./steady.js";
import type { RequestSubject } from "./subject.js";
import { varies } from "./varies.js";

const HOSTED_CHECKS = [menu, onlyOff, legacyHooks, clamp, specified, declared];
const FIELD_CHECKS = [
  sent,
  spelling,
  varies,
  order,
  accepted,
  contracted,
  listed,
  named,
  enabled,
  off,
  folded,
];
const CONVERSATION_CHECKS = [sticky, toolLoop, fast, replay];

export function requestFindings(subject: RequestSubject, model: string): Finding[] {
  return [
    ...(subject.hosted ? findingsOf(HOSTED_CHECKS, subject.hosted, model) : []),
    ...findingsOf([...FIELD_CHECKS, ...CONVERSATION_CHECKS], subject, model),
  ];
}
