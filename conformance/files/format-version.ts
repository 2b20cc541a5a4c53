import * as v from "valibot";

/** The `version` key of a stored format. List it first, so that a newer file is refused for being newer. */
export function formatVersion<Version extends number>(
  format: string,
  version: Version,
): v.GenericSchema<unknown, Version> {
  return v.literal(version, ({ input }) =>
    typeof input === "number" && input > version
      ? `this ${format} has version ${input}, and this thinkcheck reads version ${version}; upgrade thinkcheck`
      : `a ${format} needs \`version: ${version}\``,
  );
}
