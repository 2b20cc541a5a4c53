export * from "../../src/providers/sent-fields.js";
