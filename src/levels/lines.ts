import type { Separators } from "./separators.js";

/** Steps through the lines of a text that have more than separators, without splitting it all at once. */
export class Lines {
  /** The current line without a spreadsheet's quotes, and its number counting from 1. */
  text = "";
  number = 0;
  readonly #lineEnd = /\r\n|[\n\r\u0085\u2028\u2029]|$/g;

  constructor(
    readonly source: string,
    readonly separators: Separators,
  ) {
    // A byte-order mark takes up no column in an editor. As a string, minifiers would write it outside ASCII.
    if (source.charCodeAt(0) === 0xfeff) this.#lineEnd.lastIndex = 1;
  }

  /** Moves to the next line that is not blank. Returns false if there is none. */
  advance(): boolean {
    const { source, separators } = this;
    while (this.#lineEnd.lastIndex < source.length) {
      const start = this.#lineEnd.lastIndex;
      this.text = separators.unquote(source.slice(start, this.#lineEnd.exec(source)?.index));
      this.number++;
      if (separators.other.test(this.text)) return true;
    }
    return false;
  }

  /** Returns a copy that starts on the current line, and moves on its own. */
  fork(): Lines {
    const copy = Object.assign(new Lines(this.source, this.separators), this);
    copy.#lineEnd.lastIndex = this.#lineEnd.lastIndex;
    return copy;
  }

  /** Returns an error at the current line. */
  error(problem: string, column?: number): RangeError {
    return new RangeError(`line ${this.number}${column === undefined ? "" : `, column ${column}`}: ${problem}`);
  }
}
