/** What parts the cells of a row: white space, and a spreadsheet's delimiters and quotes. */
export class Separators {
  /** Matches a separator. */
  readonly one: RegExp;
  /** Matches any other character. */
  readonly other: RegExp;
  /** Matches each run of other characters. */
  readonly words: RegExp;
  /** Matches in a row that has two words or more. */
  readonly between: RegExp;
  /** Matches what ends a spreadsheet's field. */
  readonly delimiter: RegExp;
  readonly #quoted?: RegExp;

  /** A character of one of the `symbols` is no separator, so that a legend may have a space or a comma for ground. */
  constructor(symbols: Iterable<string>) {
    const taken = [...symbols].join("");
    const free = (characters: string): string => [...characters].filter((each) => !taken.includes(each)).join("");
    const set = /\s/.test(taken) ? free(",;\t ") : `${free(",;")}\\s`;
    this.one = new RegExp(`[${set}]`);
    this.other = new RegExp(`[^${set}]`);
    this.words = new RegExp(`[^${set}]+`, "g");
    this.between = new RegExp(`[^${set}][${set}]+[^${set}]`);
    this.delimiter = new RegExp(`[${free(",;\t")}]`);
    if (free('"')) this.#quoted = new RegExp(`(^|[${set}])"([^"]*)"(?![^${set}])`, "g");
  }

  /**
   * Drops the quotes round each field. Spaces take their place where they can, so that errors name the right column. A field
   * with a delimiter in it, such as "1,5", keeps them and so is refused, unless it is the whole row.
   */
  unquote(line: string): string {
    if (!this.#quoted || !line.includes('"')) return line;
    const space = this.one.test(" ") ? " " : "";
    const isOneField = line.split('"').length === 3 && !this.other.test(line.replace(this.#quoted, ""));
    return line.replace(this.#quoted, (quoted, before: string, field: string) =>
      isOneField || !this.delimiter.test(field) ? before + space + field + space : quoted,
    );
  }
}
