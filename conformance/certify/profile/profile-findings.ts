import type { Finding } from "../../report/report.js";
import { findingsOf } from "../check.js";
import { canonical } from "./canonical.js";
import { claudeProxy } from "./claude-proxy.js";
import { defaultOffered } from "./default-offered.js";
import { keys } from "./keys.js";
import { noThrow } from "./no-throw.js";
import { notEmpty } from "./not-empty.js";
import { offOffered } from "./off-offered.js";
import { onLabel } from "./on-label.js";
import { policyFile } from "./policy-file.js";
import { ranks } from "./ranks.js";
import { ignoredProfile, onlyOff } from "./reasoning-flag.js";
import { remap } from "./remap.js";
import { shape } from "./shape.js";
import { stable } from "./stable.js";
import { profileIn, refOf, type HookSubject } from "./subject.js";
import { synchronous } from "./synchronous.js";
import { unique } from "./unique.js";

const HOOK_CHECKS = [synchronous, noThrow, stable, shape, policyFile];
const LEVEL_CHECKS = [
  keys,
  canonical,
  unique,
  defaultOffered,
  onLabel,
  ranks,
  remap,
  offOffered,
  claudeProxy,
  ignoredProfile,
  onlyOff,
];

export function profileFindings(subject: HookSubject): Finding[] {
  const model = refOf(subject.context);
  const findings = findingsOf(HOOK_CHECKS, subject, model);
  const profile = profileIn(subject.answer);
  if (!profile) return findings;
  const checks = profile.levels.length > 0 ? LEVEL_CHECKS : [notEmpty];
  return [...findings, ...findingsOf(checks, { ...subject, profile }, model)];
}
