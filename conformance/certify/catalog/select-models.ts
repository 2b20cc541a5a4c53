import { closestTo, didYouMean } from "../../../src/config/suggest.js";
import { InputError } from "../../../src/errors.js";
import { isGlob, matchesGlob } from "../../../src/glob.js";
import type { Spec } from "../../../src/spec/revisions.js";
import { listed } from "../../reporters/wording.js";
import { listedModels, modelOf, type CatalogModel, type Listing } from "./model.js";

const MOST_NAMED = 20;

export const HOW_TO_SUPPLY =
  "Give the plugin what its users have: a variable with --env NAME=VALUE, a config with -c FILE, " +
  "or the answer of its online model list with --model-list FILE.";

const withoutDigits = (name: string): string => name.toLowerCase().replace(/\d/g, "");

/** A name that differs from a listed one only in its digits is another version, and no slip. */
function slipFor(name: string, known: readonly string[]): string | undefined {
  const isVersion = known.some((other) => withoutDigits(other) === withoutDigits(name));

  return isVersion ? undefined : closestTo(name, known);
}

function unlistedModel(name: string, listings: readonly Listing[], spec: Spec): CatalogModel {
  const known = listings
    .flatMap((listing) => listedModels(listing, spec))
    .flatMap(({ ref, id }) => [ref, id]);
  const meant = slipFor(name, known);
  if (meant) {
    const advice = "If it is a model of its own, declare it in a config and pass that with -c.";
    throw new InputError(`The plugin does not list "${name}".${didYouMean(meant)} ${advice}`);
  }

  const named = listings.find(({ provider }) => name.toLowerCase().startsWith(`${provider}/`));
  if (named) return modelOf(named, name.slice(named.provider.length + 1), spec);

  const [first] = listings;
  if (!first) throw new InputError("The plugin has no provider.");
  return modelOf(first, name, spec);
}

function nothingListed(listings: readonly Listing[]): InputError {
  const obstacles = new Set(listings.flatMap((listing) => listing.obstacles));
  const example = `${listings[0]?.provider}/MODEL`;

  return new InputError(
    ["The plugin lists no model.", ...obstacles, HOW_TO_SUPPLY, `Or name one, as in -m ${example}.`].join(
      "\n",
    ),
  );
}

/** What the `-m` patterns select. A name that is no glob need not be in the catalog. */
export function selectModels(
  listings: readonly Listing[],
  patterns: readonly string[],
  spec: Spec,
): CatalogModel[] {
  const models = listings.flatMap((listing) => listedModels(listing, spec));
  const isEverything = patterns.length === 0;
  if (models.length === 0 && (isEverything || patterns.some(isGlob))) throw nothingListed(listings);
  if (isEverything) return models;

  const selected = patterns.flatMap((pattern) => {
    const found = models.filter(({ ref, id }) => [ref, id].some((name) => matchesGlob(name, [pattern])));
    if (found.length > 0) return found;
    if (!isGlob(pattern) && !/(^|\/)\s*$/.test(pattern)) return [unlistedModel(pattern, listings, spec)];

    const known =
      listed(
        models.map(({ ref }) => ref),
        MOST_NAMED,
      ) || "no model";
    throw new InputError(`-m "${pattern}" matches no model. The plugin lists ${known}.`);
  });
  return [...new Map(selected.map((model) => [model.ref, model])).values()];
}
