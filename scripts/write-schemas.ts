import { packagePath } from "../conformance/package-root.js";
import { writeOutput } from "../conformance/output-file.js";
import { jsonSchemas } from "./json-schemas.js";

for (const [name, text] of Object.entries(jsonSchemas())) writeOutput(packagePath("schemas", name), text);
