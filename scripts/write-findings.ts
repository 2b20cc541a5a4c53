import { packagePath } from "../conformance/package-root.js";
import { writeOutput } from "../conformance/output-file.js";
import { bundledFindingsPage } from "./findings-page.js";

writeOutput(packagePath("docs", "findings.md"), await bundledFindingsPage());
