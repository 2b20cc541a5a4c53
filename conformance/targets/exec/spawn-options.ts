import type { SpawnOptions } from "node:child_process";
import { isSecret } from "../../text/without-secrets.js";

/** What a program needs to find its tools, its files and its language. None is a credential or a proxy. */
const HARMLESS = new Set(
  [
    "PATH HOME USER LOGNAME SHELL TERM TZ LANG LANGUAGE TMPDIR TEMP TMP CI NO_COLOR",
    "LC_ALL LC_CTYPE XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME LD_LIBRARY_PATH DYLD_LIBRARY_PATH",
    "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA PROGRAMFILES PROGRAMDATA",
    "NODE_ENV NODE_OPTIONS NODE_PATH PYTHONPATH PYTHONHOME PYTHONUNBUFFERED PYTHONUTF8 VIRTUAL_ENV CONDA_PREFIX",
    "GOPATH GOROOT GOCACHE GOMODCACHE CARGO_HOME CARGO_TARGET_DIR RUSTUP_HOME JAVA_HOME DOTNET_ROOT GEM_HOME GEM_PATH",
  ].flatMap((names) => names.split(" ")),
);

/** The variables that the user asked for: by listing them, or by using them in the adapter's command. */
export function addedVariables(command = ""): Record<string, string> {
  const listed = process.env.THINKCHECK_ADAPTER_ENV?.split(/[\s,]+/) ?? [];
  const used = Array.from(command.matchAll(/(?<=\$\{?)\w+|(?<=%)\w+(?=%)/g), ([name]) => name);
  const names = [...listed, ...used].filter((name) => !HARMLESS.has(name.toUpperCase()));
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value = ""]) =>
      names.includes(name) ? [[name, value]] : [],
    ),
  );
}

export function secretsAmong(variables: Record<string, string>): string[] {
  return Object.entries(variables).flatMap(([name, value]) => (isSecret(value, name) ? [value] : []));
}

export function adapterSpawnOptions(added: Record<string, string>): SpawnOptions {
  const harmless = Object.entries(process.env).filter(([name]) => HARMLESS.has(name.toUpperCase()));
  return {
    env: { ...Object.fromEntries(harmless), ...added },
    // A process group of its own lets its children be ended with it. On Windows it would be a console window.
    detached: process.platform !== "win32",
    windowsHide: true,
  };
}
