/** What a reader finds in a map, in a form that is the same for every editor. */

import type { Cell } from "../../core/cells.js";
import type { Tile } from "../../levels/level.js";
import { inLayer } from "./document-node.js";
import { type Labels, meaningOf } from "./labels.js";
import type { CellRuns } from "./raster/cell-runs.js";
import type { CellCoverage } from "./raster/rasterize.js";
import type { MapObject, MapTile } from "./types.js";

/** A tile or an object as `read` sees it, with the labels that decide when there is no `read`. */
export class Labeled<T extends MapTile | MapObject> {
  readonly #labels: readonly Labels[];
  #meaning?: Tile;

  constructor(
    readonly item: T,
    labels: readonly Labels[],
  ) {
    this.item = Object.freeze(item);
    this.#labels = labels;
  }

  /** What the labels say. It is found on demand, since a game with a `read` may mean something else by "cost". */
  get meaning(): Tile {
    return (this.#meaning ??= inLayer(this.item.layer, () => meaningOf(this.#labels)));
  }
}

/** Up to this many cells, an object's `cells` is a plain member, which a console or a debugger shows. */
const MAX_EAGER_CELLS = 256;

/** A list takes eight bytes a cell, and few games ask for that of a large area, so a getter makes it on demand. */
function withCells(members: Omit<MapObject, "cells">, { runs, inOrder }: CellCoverage): MapObject {
  if (inOrder || runs.size <= MAX_EAGER_CELLS) return { ...members, cells: inOrder ?? runs.toArray() };
  let cells: Cell[] | undefined;
  return {
    ...members,
    get cells() {
      return (cells ??= runs.toArray());
    },
  };
}

export class LabeledObject extends Labeled<MapObject> {
  /** The object's cells. The readers use these runs, and never `item.cells`. */
  readonly runs: CellRuns;

  constructor(members: Omit<MapObject, "cells">, coverage: CellCoverage, labels: readonly Labels[]) {
    super(withCells(members, coverage), labels);
    this.runs = coverage.runs;
  }
}

/** What a layer has on a cell, if anything. */
export type TileLookup = (cell: Cell) => Labeled<MapTile> | undefined;

/** Both lists are lowest first. */
export interface MapContents {
  readonly tileLayers: readonly TileLookup[];
  readonly objects: readonly LabeledObject[];
}
