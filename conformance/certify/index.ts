export { certifyProfile, type ProfileModel } from "./certify-profile.js";
export type { Finding } from "../report/report.js";
export type { ProfileHook } from "./profile/probe.js";
