import type { BoardOptions, Level } from "mazefield";
import type { WallChoice } from "../../editor-map.js";

/** What a game starts from: a map of the demo's own, or the player's file. */
export interface Scenario {
  readonly title: string;
  /** Spread into `createBoard`. */
  readonly level: Level & Pick<BoardOptions, "checkpoints" | "routes" | "reach" | "breach">;
  /** Walls that are there only to give the map its shape. They are not drawn, and cannot be aimed at. */
  readonly offMap?: Uint8Array;
  /** What the player should know of how the level was read. */
  readonly remark?: string;
  /** The layers and tiles of an editor's map, any of which may be its walls. */
  readonly wallChoices?: readonly WallChoice[];
  /** How to play, if not as on a plain map. */
  readonly advice?: string;
}
