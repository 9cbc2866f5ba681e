import type { Level } from "mazefield";

/** What a game starts from: a map of the demo's own, or the player's file. */
export interface Scenario {
  readonly title: string;
  /** Spread into `createBoard`. */
  readonly level: Level;
  /** Walls that are there only to give the map its shape. They are not drawn, and cannot be aimed at. */
  readonly offMap?: Uint8Array;
  /** What the player should know of how the level was read. */
  readonly remark?: string;
}
