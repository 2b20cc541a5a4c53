export { commandLine, flagged } from "../../src/command-line.js";
