import type { Cell } from "mazefield";
import type { Aim } from "./aim.js";

/** The cells just built on or cleared. The tool cannot be used there again, but saying so would read as a failure. */
export class LastEdit {
  #cells = new Set<Cell>();

  note(cells: readonly Cell[]): void {
    this.#cells = new Set(cells);
  }

  forget(): void {
    this.#cells.clear();
  }

  /** Holds back a refusal until the aim has moved off the edit. */
  hush(aim: Aim | undefined): Aim | undefined {
    if (aim?.cells.some((cell) => this.#cells.has(cell))) return aim.ok ? aim : undefined;
    this.forget();
    return aim;
  }
}
