import { packagePath } from "../src/package-root.js";
import { writeOutput } from "../conformance/files/output-file.js";
import { jsonSchemas } from "./json-schemas.js";

for (const [name, text] of Object.entries(jsonSchemas())) writeOutput(packagePath("schemas", name), text);
