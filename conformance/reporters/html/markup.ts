import { printable } from "../../text/printable.js";

/** HTML that is already escaped. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === "object") return content.map(render).join("");
  if (content === false || content === undefined) return "";
  return printable(String(content)).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every value is text, unless it came from this tag too. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  // The source's indentation would otherwise be repeated for each of thousands of rows.
  return new Markup(
    parts.map((part, index) => part.replace(/\n\s*/g, "\n") + render(values[index])).join(""),
  );
}
