import { ascending, type Cell } from "../../core/cells.js";
import { bodyShape, stamp } from "../../core/grid/shapes.js";
import type { BoardState } from "../state.js";
import type { Reason, Refusal } from "../types.js";
import { ON_CHECKPOINT, refuseIfAny } from "./verdicts.js";

/** The bits of a cell's use. A tower may go only where there are none. */
export const enum CellUse {
  /** A wall of the board's that is not high ground. */
  Wall = 1,
  Tower = 2,
  Spawn = 4,
  Exit = 8,
  Checkpoint = 16,
  Unbuildable = 32,
}

/** What each cell is kept for, towers apart. */
export function usesOf({ grid, routes, highGround, unbuildable }: BoardState): Uint8Array {
  const uses = new Uint8Array(grid.size);
  const { blocked } = routes[0].terrain;
  for (let cell = 0; cell < uses.length; cell++) {
    uses[cell] = (blocked[cell] === 0 ? 0 : CellUse.Wall) | (unbuildable[cell] === 0 ? 0 : CellUse.Unbuildable);
  }
  for (const cell of highGround) uses[cell] &= ~CellUse.Wall;
  for (const { spawns, checkpoints, exits, bodySize } of routes) {
    const body = bodyShape(grid, bodySize);
    for (const cell of stamp(grid, spawns, body)) uses[cell] |= CellUse.Spawn;
    for (const cell of stamp(grid, checkpoints, body)) uses[cell] |= CellUse.Checkpoint;
    for (const cell of exits) uses[cell] |= CellUse.Exit;
  }
  return uses;
}

/** What stands on each cell, and what may: the rules that need no search and no enemies. */
export class BuildMask {
  /** 1 where none of these rules forbids a tower. */
  readonly vacant: Uint8Array;
  readonly uses: Uint8Array;
  readonly highGround: readonly Cell[];
  /** Each tower cell's strength. */
  readonly strengths = new Map<Cell, number>();
  #sortedTowers: readonly Cell[] | undefined;

  constructor(state: BoardState) {
    this.uses = usesOf(state);
    this.vacant = this.uses.map((use) => (use === 0 ? 1 : 0));
    this.highGround = state.highGround;
    for (const [cell, strength] of state.towers) this.setTower(cell, strength);
  }

  get towers(): readonly Cell[] {
    this.#sortedTowers ??= Object.freeze(ascending([...this.strengths.keys()]));
    return this.#sortedTowers;
  }

  refusal(footprint: readonly Cell[]): Refusal | undefined {
    if (footprint.every((cell) => this.vacant[cell] === 1)) return undefined;
    const cellsFor = (use: number): Cell[] => footprint.filter((cell) => this.uses[cell] & use);
    const where = (reason: Reason, use: number) => refuseIfAny(reason, cellsFor(use));
    const message = cellsFor(CellUse.Checkpoint).length > 0 ? ON_CHECKPOINT : undefined;
    return (
      where("blocked", CellUse.Wall | CellUse.Tower) ??
      where("spawn", CellUse.Spawn) ??
      where("exit", CellUse.Exit) ??
      refuseIfAny("unbuildable", cellsFor(CellUse.Unbuildable | CellUse.Checkpoint), message)
    );
  }

  /** A strength of 0 sells. */
  setTower(cell: Cell, strength: number): void {
    if (strength === 0) this.strengths.delete(cell);
    else this.strengths.set(cell, strength);
    this.uses[cell] = strength === 0 ? 0 : CellUse.Tower;
    this.vacant[cell] = strength === 0 ? 1 : 0;
    this.#sortedTowers = undefined;
  }
}
