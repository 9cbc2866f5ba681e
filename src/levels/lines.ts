/** Steps through the lines of a text that are not blank, without splitting it all at once. */
export class Lines {
  /** The current line, and its number counting from 1. */
  text = "";
  number = 0;
  readonly #source: string;
  readonly #lineEnd = /\r\n|[\n\r\u0085\u2028\u2029]|$/g;

  constructor(source: string) {
    this.#source = source;
    // A byte-order mark takes up no column in an editor. As a string, minifiers would write it outside ASCII.
    if (source.charCodeAt(0) === 0xfeff) this.#lineEnd.lastIndex = 1;
  }

  /** Moves to the next line that is not blank. Returns false if there is none. */
  advance(): boolean {
    while (this.#lineEnd.lastIndex < this.#source.length) {
      const start = this.#lineEnd.lastIndex;
      this.text = this.#source.slice(start, this.#lineEnd.exec(this.#source)?.index);
      this.number++;
      if (/\S/.test(this.text)) return true;
    }
    return false;
  }

  /** Returns an error at the current line. */
  error(problem: string, column?: number): RangeError {
    return new RangeError(`line ${this.number}${column === undefined ? "" : `, column ${column}`}: ${problem}`);
  }
}
