import type { BoardOptions, Cell, Level } from "mazefield";
import type { WallChoice } from "../../editor-map.js";

/** A spawn of the main route that opens with a wave. */
export interface LaterSpawn {
  readonly cell: Cell;
  readonly wave: number;
}

/** What a game starts from: a map of the demo's own, or the player's file. */
export interface Scenario {
  readonly title: string;
  /** Spread into `createBoard`. */
  readonly level: Level & Pick<BoardOptions, "checkpoints" | "routes" | "reach" | "breach" | "fences" | "portals">;
  /** Rock that the player may blast. A map that has some lets them build fences too. */
  readonly crackedRock?: readonly Cell[];
  readonly laterSpawn?: LaterSpawn;
  /** Walls that are there only to give the map its shape. They are not drawn, and cannot be aimed at. */
  readonly offMap?: Uint8Array;
  /** What the player should know of how the level was read. */
  readonly remark?: string;
  /** The layers and tiles of an editor's map, any of which may be its walls. */
  readonly wallChoices?: readonly WallChoice[];
  /** How to play, if not as on a plain map. */
  readonly advice?: string;
}
