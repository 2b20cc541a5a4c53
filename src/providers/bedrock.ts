import { claudeFields } from "./claude-fields.js";
import { claudeProfile } from "./claude.js";
import { routeTo, type Provider } from "./provider.js";

/** Claude on Amazon Bedrock. */
export const bedrock: Provider = {
  profile(model, spec) {
    const profile = claudeProfile(model.id, spec);
    // The page promises only Claude 4.6's `adaptive` on this route.
    return profile.defaultLevel === "adaptive"
      ? {
          ...profile,
          rule: "bedrock.levels",
          levelRules: { adaptive: "bedrock.adaptive" },
          defaultRule: "bedrock.adaptive",
        }
      : { ...profile, rule: "bedrock.levels", levelRules: {}, defaultRule: "bedrock.levels" };
  },
  route: routeTo("bedrock-converse", "https://bedrock-runtime.us-east-1.amazonaws.com"),
  thinkingFields: (call) =>
    claudeFields(call).map(({ path, value, rule }) => ({
      path: `additionalModelRequestFields.${path}`,
      value: value === "disabled" ? undefined : value,
      rule: rule === "claude.adaptive" ? "bedrock.adaptive" : "bedrock.levels",
    })),
};
