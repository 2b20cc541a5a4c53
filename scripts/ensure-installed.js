// Lets a fresh clone start with `npm run demo` or `npm test`. It is plain JavaScript, because nothing is installed yet.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules")) execSync("npm ci --no-audit --no-fund", { stdio: "inherit" });
else if (!existsSync("dist")) execSync("npm run --silent build", { stdio: "inherit" });
