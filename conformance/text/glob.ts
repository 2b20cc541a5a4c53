export * from "../../src/glob.js";
