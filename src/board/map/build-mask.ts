import { ascending, type Cell } from "../../core/cells.js";
import { bodyShape, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { RouteRules } from "../../routes/types.js";
import type { MapState } from "../state.js";

/** The bits of what a cell is used for. Each but HighGround forbids a tower. */
export const enum CellUse {
  /** A wall of the board's that is not high ground. */
  Wall = 1,
  Tower = 2,
  Spawn = 4,
  Exit = 8,
  Checkpoint = 16,
  Unbuildable = 32,
  HighGround = 64,
}

function isVacant(use: number): boolean {
  return (use & ~CellUse.HighGround) === 0;
}

/** Calls `keep` for each cell that the routes keep clear of towers: those under a body at its starts, and the exits. */
export function forEachRouteUse(
  grid: Grid,
  routes: readonly RouteRules[],
  keep: (cell: Cell, use: CellUse) => void,
): void {
  for (const { spawns, checkpoints, exits, bodySize } of routes) {
    const body = bodyShape(grid, bodySize);
    for (const cell of stamp(grid, spawns, body)) keep(cell, CellUse.Spawn);
    for (const cell of stamp(grid, checkpoints.flat(), body)) keep(cell, CellUse.Checkpoint);
    for (const cell of exits) keep(cell, CellUse.Exit);
  }
}

/** What each cell is used for, towers apart. */
export function usesOf({ grid, routes, highGround, unbuildable }: MapState): Uint8Array {
  const uses = new Uint8Array(grid.size);
  const { blocked } = routes[0].terrain;
  for (let cell = 0; cell < uses.length; cell++) {
    uses[cell] = (blocked[cell] === 0 ? 0 : CellUse.Wall) | (unbuildable[cell] === 0 ? 0 : CellUse.Unbuildable);
  }
  for (const cell of highGround) uses[cell] = (uses[cell] & ~CellUse.Wall) | CellUse.HighGround;
  forEachRouteUse(grid, routes, (cell, use) => (uses[cell] |= use));
  return uses;
}

/** What stands on each cell, and what may: the rules that need no search and no enemies. */
export class BuildMask {
  /** 1 where none of these rules forbids a tower. */
  readonly vacant: Uint8Array;
  /** Each cell's bits of `CellUse`. */
  readonly uses: Uint8Array;
  /** Each tower cell's strength. */
  readonly strengths = new Map<Cell, number>();
  #sortedTowers: readonly Cell[] | undefined;

  constructor(state: MapState) {
    this.uses = usesOf(state);
    this.vacant = this.uses.map((use) => (isVacant(use) ? 1 : 0));
    for (const [cell, strength] of state.towers) this.set(cell, this.uses[cell], strength);
  }

  get towers(): readonly Cell[] {
    this.#sortedTowers ??= Object.freeze(ascending([...this.strengths.keys()]));
    return this.#sortedTowers;
  }

  /** 0 if the cell has no tower. */
  strengthOf(cell: Cell): number {
    return this.uses[cell] & CellUse.Tower ? (this.strengths.get(cell) as number) : 0;
  }

  /** `use` is without the Tower bit, which follows from the strength. */
  set(cell: Cell, use: number, strength: number): void {
    const hadTower = (this.uses[cell] & CellUse.Tower) !== 0;
    if (strength > 0) this.strengths.set(cell, strength);
    else if (hadTower) this.strengths.delete(cell);
    if (hadTower !== strength > 0) this.#sortedTowers = undefined;
    this.uses[cell] = strength > 0 ? use | CellUse.Tower : use;
    this.vacant[cell] = isVacant(this.uses[cell]) ? 1 : 0;
  }
}
