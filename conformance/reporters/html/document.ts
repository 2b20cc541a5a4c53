import { createHash } from "node:crypto";
import { html, Markup } from "./markup.js";

interface Parts {
  title: string;
  body: Markup;
  style: string;
  script: string;
}

/** A whole page. It loads nothing, and runs no script but its own. */
export function documentOf({ title, body, style, script }: Parts): string {
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;

  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <title>${title}</title>
        ${new Markup(`<style>${style}</style>`)}
      </head>
      <body>
        ${body} ${new Markup(`<script type="module">${script}</script>`)}
      </body>
    </html>`.text;
}
