/** The host's own code looks for these on the way. */
const HOSTS_OWN =
  /^(?:OPENCLAW|CLAWDBOT|NODE|JITI|VITEST|XDG|UNDICI|MSW|DEBUG|TERM|CI$|\w*PROXY|\w*COLOR|SSL_|WATCH_REPORT|ANDROID_|WSL|(?:LOCAL)?APPDATA$|PREFIX$|HOME|USERPROFILE$|ENV$|GLOBAL_AGENT)/;

/** Does some work, and adds to `unset` each variable that it looked for in vain. */
export async function notingUnsetVariables<Result>(
  unset: Set<string>,
  work: () => Promise<Result>,
): Promise<Result> {
  const { env } = process;
  process.env = new Proxy(env, {
    get(variables, name: string | symbol) {
      const value: unknown = Reflect.get(variables, name);
      if (
        value === undefined &&
        typeof name === "string" &&
        /^[A-Z][A-Z\d_]+$/.test(name) &&
        !HOSTS_OWN.test(name)
      )
        unset.add(name);
      return value;
    },
    set: (variables, name, value) => Reflect.set(variables, name, value),
  });
  try {
    return await work();
  } finally {
    process.env = env;
  }
}
