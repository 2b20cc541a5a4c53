export * from "../../src/releases/matcher.js";
