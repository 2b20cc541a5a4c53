export * from "../../src/releases/deviation.js";
