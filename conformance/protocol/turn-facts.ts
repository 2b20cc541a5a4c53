export * from "../../src/releases/turn-facts.js";
