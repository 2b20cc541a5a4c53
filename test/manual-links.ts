import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Link {
  from: string;
  file: string;
  /** The heading or id after `#`. */
  anchor?: string;
}

/** The links from the manual of a checkout or an installed package to its own files. */
export function manualLinks(root: string): Link[] {
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const pages = ["README.md", "CHANGELOG.md", ...docs.map((name) => `docs/${name}`)];

  return pages.flatMap((from) => {
    const page = join(root, from);
    const links = readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);

    return [...links].map(([, path, anchor]) => ({
      from,
      file: path ? join(dirname(page), path) : page,
      anchor: anchor || undefined,
    }));
  });
}
