import { objectAt, listAt, stringAt, type JsonObject, type Path } from "../json.js";

export interface ModelRef {
  provider: string;
  /** May hold more slashes and colons. */
  id: string;
}

export const PROVIDERS: Path = ["models", "providers"];

export function formatRef({ provider, id }: ModelRef): string {
  return `${provider}/${id}`;
}

/** Splits at the first slash. Undefined when there is no provider or no id. */
export function splitRef(text: string): ModelRef | undefined {
  const slash = text.indexOf("/");
  const provider = text.slice(0, Math.max(slash, 0)).trim().toLowerCase();
  const id = text.slice(slash + 1).trim();
  return provider && id ? { provider, id } : undefined;
}

/** Looks items up by their exact name, or else in any letter case. */
export function indexBy<Item>(items: Item[], nameOf: (item: Item) => string): (name: string) => Item[] {
  const groups = Map.groupBy(items, (item) => nameOf(item).toLowerCase());
  return (name) => {
    const group = groups.get(name.toLowerCase()) ?? [];
    const exact = group.filter((item) => nameOf(item) === name);
    return exact.length > 0 ? exact : group;
  };
}

/** A model that `models.providers` declares. */
export interface Row extends ModelRef {
  path: Path;
}

export function catalogRows(config: JsonObject): Row[] {
  const providers = objectAt(config, PROVIDERS);

  return Object.keys(providers).flatMap((provider) =>
    listAt(providers, [provider, "models"]).flatMap((row, index) => {
      const id = stringAt(row, ["id"])?.trim();
      const path = [...PROVIDERS, provider, "models", index];

      return id ? { provider: provider.trim().toLowerCase(), id, path } : [];
    }),
  );
}
