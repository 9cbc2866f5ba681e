import type { Board, Cell, Point } from "mazefield";
import type { TowerKind, Weapon } from "./catalog.js";

export interface Tower {
  readonly kind: TowerKind;
  readonly cells: readonly Cell[];
  readonly center: Point;
  /** The enemy that it last fired at: an id in the crowd, or an index in the horde. */
  target?: number;
  /** Where and when it last fired. */
  lastShot?: { readonly at: Point; readonly time: number };
}

export function isLoaded({ lastShot }: Tower, { reload }: Weapon, time: number): boolean {
  return !lastShot || time >= lastShot.time + reload;
}

/** What is left of a tower. */
export function strengthOf(board: Board, { cells }: Tower): number {
  return board.tile(cells[0]).strength;
}

/** Which of the board's built cells make up which tower. */
export class Towers {
  readonly #all = new Set<Tower>();
  readonly #byCell = new Map<Cell, Tower>();

  constructor(towers: Iterable<Tower> = []) {
    for (const tower of towers) this.add(tower);
  }

  [Symbol.iterator](): Iterator<Tower> {
    return this.#all.values();
  }

  on(cell: Cell): Tower | undefined {
    return this.#byCell.get(cell);
  }

  has(tower: Tower): boolean {
    return this.#all.has(tower);
  }

  add(tower: Tower): void {
    this.#all.add(tower);
    for (const cell of tower.cells) this.#byCell.set(cell, tower);
  }

  delete(tower: Tower): void {
    this.#all.delete(tower);
    for (const cell of tower.cells) this.#byCell.delete(cell);
  }
}
