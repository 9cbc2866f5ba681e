import type { Cell, Cells } from "../cells.js";
import type { Crowd } from "../crowd/types.js";
import type { FieldOptions, FieldView } from "../field/types.js";
import type { Grid } from "../grid/types.js";
import type { Lane } from "../kernel.js";
import type { Mask } from "../layers.js";

export interface BoardOptions<G extends Grid = Grid> extends FieldOptions<G> {
  spawns: Cells;
  /** Cells that can be walked on but not built on. */
  unbuildable?: Mask;
}

/** Why a tower is refused. If several apply, the earliest in this list is given. */
export type Reason =
  /** Some of the footprint is not on the grid: NO_CELL, or another integer that is no cell. */
  | "outside"
  /** A wall or a tower is there. */
  | "blocked"
  | "spawn"
  | "exit"
  | "unbuildable"
  /** A ground enemy is there. */
  | "enemy"
  /** A spawn would be cut off from every exit. */
  | "seals-route"
  /** A ground enemy would be cut off from every exit. */
  | "traps-enemy";

export interface Refusal {
  readonly ok: false;
  readonly reason: Reason;
  /** A sentence to show to the player. */
  readonly message: string;
  /** The footprint's offending cells, or the spawns or enemy cells cut off, ascending. None for "outside". */
  readonly cells: readonly Cell[];
}

export type Verdict = { readonly ok: true } | Refusal;

export interface PlaceOptions {
  /**
   * Where the ground enemies are that the game moves itself. Those in `board.crowd` count without being listed.
   * An enemy that is already shut in is not trapped again, so it does not stop all building.
   */
  enemies?: Cells;
}

/** What `check` says, and the lanes that the tower would give. Enemies affect the verdict but never the lanes. */
export type Preview = Verdict & {
  /** Empty if the tower would be refused on a board without enemies too. */
  readonly lanes: readonly Lane[];
  /** By how much the lanes' costs would rise in all. NaN if `lanes` is empty. */
  readonly gain: number;
};

export interface BoardChange {
  readonly type: "place" | "remove" | "cost";
  /** The cells that changed, ascending. */
  readonly cells: readonly Cell[];
}

/** A board as plain JSON. `format` is 1. */
export interface SavedBoard {
  readonly format: number;
  readonly [key: string]: unknown;
}

/** A field under tower-defense rules: every spawn and every ground enemy always keeps a way out. */
export interface Board<G extends Grid = Grid> {
  readonly grid: G;
  readonly field: FieldView<G>;
  /** In the order they were given. */
  readonly spawns: readonly Cell[];
  /** The cells that `place` built on, ascending. Terrain is not among them. */
  readonly towers: readonly Cell[];
  /** The route from each of `spawns`. */
  readonly lanes: readonly Lane[];
  readonly crowd: Crowd;
  /** The verdict that `place` would give, without building. Like `preview` and `place`, it throws on no cells. */
  check(cells: Cells, options?: PlaceOptions): Verdict;
  /** For hovering. Call it on every frame: lanes are worked out again only if footprint, walls or costs change. */
  preview(cells: Cells, options?: PlaceOptions): Preview;
  /** Builds a tower on all of `cells`, or refuses and changes nothing. */
  place(cells: Cells, options?: PlaceOptions): Verdict;
  /** Sells whichever of `cells` have a tower, and returns how many did. Terrain stays. */
  remove(cells: Cells): number;
  setCost(cells: Cells, cost: number): void;
  /** 1 for each cell where `check` accepts the `rect` of this size (1 x 1 by default) that starts on it; else 0. */
  placeable(options?: PlaceOptions & { width?: number; height?: number }): Uint8Array;
  /** `preview(cell).gain` for every cell. */
  gains(): Float64Array;
  /**
   * Calls `listener` after every edit that changes something, and returns a function that stops it. Listeners hear
   * of an edit made by one of them after the current one. One that throws undoes nothing and does not stop the
   * others; the first error is thrown once all have run.
   */
  onChange(listener: (change: BoardChange) => void): () => void;
  /** The whole board, crowd included, for `loadBoard`. */
  toJSON(): SavedBoard;
}
