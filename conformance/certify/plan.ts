import { isWireWord } from "../../src/config/redact.js";
import { InputError } from "../../src/errors.js";
import { createReport } from "../report/create-report.js";
import type { Report, ReportedTarget } from "../report/report.js";
import { secretsAmong } from "../targets/exec/spawn-options.js";
import { openTarget } from "../targets/open-target.js";
import type { Progress } from "../targets/openclaw/install/npm.js";
import { masked, withoutSecrets } from "../text/without-secrets.js";
import { certifyLibrary } from "./certify-library.js";
import { certifyPlugin } from "./certify-plugin.js";
import { defaultTarget, prepareJob } from "./job.js";
import { Tally, type Results } from "./tally.js";
import { readUserSetup, type SetupArguments, type UserSetup } from "./user-setup.js";

export interface CertifyRequest extends SetupArguments {
  target?: string[];
  model?: string[];
  timeout: number;
  profileOnly?: boolean;
  /** The models that a glob chooses from when an adapter has no catalog. */
  wellKnown: readonly string[];
  onProgress: Progress;
}

export interface Certification {
  run(): Promise<void>;
  /** What has been found so far. */
  report(): Report;
}

/** The work on one target. */
interface Part {
  tally: Tally;
  run(): Promise<void>;
  target(): ReportedTarget;
}

const LIBRARY = /^(?:module|exec):/;

const PLUGIN_OPTIONS = {
  target: "--target",
  config: "--config",
  env: "--env",
  modelList: "--model-list",
  profileOnly: "--profile-only",
} as const;

async function libraryPart(name: string, request: CertifyRequest, { contracts }: UserSetup): Promise<Part> {
  const misplaced = Object.entries(PLUGIN_OPTIONS).find(
    ([key]) => request[key as keyof typeof PLUGIN_OPTIONS],
  );
  if (misplaced) throw new InputError(`${misplaced[1]} is for a plugin, and does not go with an adapter.`);

  const { target, spec } = await openTarget(name);
  const { model: models = [], wellKnown, onProgress } = request;
  const tally = new Tally(target.name, onProgress);

  return {
    tally,
    run: () => certifyLibrary(target, { models, wellKnown, contracts }, tally).finally(() => target.close()),
    target: () => ({ name: target.name, spec: spec.revision }),
  };
}

async function pluginParts(plugin: string, request: CertifyRequest, setup: UserSetup): Promise<Part[]> {
  const { model: models = [], timeout, profileOnly, onProgress } = request;
  const parts: Part[] = [];

  for (const name of new Set(request.target ?? [defaultTarget(plugin)])) {
    const job = await prepareJob(plugin, name, { models, timeout, setup, profileOnly, onProgress });
    const tally = new Tally(name, onProgress);
    const host = { name, spec: job.spec.revision, release: job.release.version };

    parts.push({
      tally,
      run: () => certifyPlugin(job, tally),
      target: () => (profileOnly ? { ...host, profilesOnly: tally.profiles } : host),
    });
  }
  return parts;
}

/** Checks what the user asked for, and finds the plugin and its hosts or starts the adapter. */
export async function planCertification(subject: string, request: CertifyRequest): Promise<Certification> {
  const setup = readUserSetup(request);
  const parts = LIBRARY.test(subject)
    ? [await libraryPart(subject, request, setup)]
    : await pluginParts(subject, request, setup);

  // A plugin may put a variable into a URL, a header or an error.
  const secrets = secretsAmong(setup.env).filter((value) => !isWireWord(value));
  const hide = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? masked(value, secrets) : value;

  return {
    async run() {
      try {
        for (const part of parts) await part.run();
      } catch (error) {
        if (error instanceof Error) error.message = masked(error.message, secrets);
        throw error;
      }
    },
    report() {
      const results = parts.map(({ tally }) => JSON.parse(JSON.stringify(tally.results(), hide)) as Results);

      return createReport({
        command: "certify",
        subject: withoutSecrets(subject),
        targets: parts.map((part) => part.target()),
        findings: results.flatMap(({ findings }) => findings),
        payloads: results.flatMap(({ payloads }) => payloads),
      });
    },
  };
}
