import { section, vendor } from "../rule.js";

export const VENDOR_RULES = section("Vendor contracts", {
  "vendor.accepts": vendor(
    "The provider accepts the thinking and speed fields of every request, and the reasoning in its history.",
  ),
});
