import { packagePath } from "../src/package-root.js";
import { writeOutput } from "../conformance/files/output-file.js";
import { bundledFindingsPage } from "./findings-page.js";

writeOutput(packagePath("docs", "findings.md"), await bundledFindingsPage());
