export { packagePath } from "../../src/package-root.js";
