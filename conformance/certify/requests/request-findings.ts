import type { Finding } from "../../report/report.js";
import { findingsOf } from "../check.js";
import { accepted } from "./accepted.js";
import { clamp } from "./clamp.js";
import { declared } from "./declared.js";
import { folded } from "./folded.js";
import { legacyHooks } from "./legacy-hooks.js";
import { menu } from "./menu.js";
import { off } from "./off.js";
import { order } from "./order.js";
import { sent } from "./sent.js";
import { specified } from "./specified.js";
import type { RequestSubject } from "./subject.js";
import { varies } from "./varies.js";

const CHECKS = [menu, legacyHooks, sent, clamp, specified, varies, order, accepted, off, folded, declared];

export function requestFindings(subject: RequestSubject): Finding[] {
  return findingsOf(CHECKS, subject, subject.model.ref);
}
