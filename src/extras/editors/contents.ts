/** What a reader finds in a map, in a form that is the same for every editor. */

import type { Cell } from "../../core/cells.js";
import { inLayer } from "./document-node.js";
import { type Labels, type Meaning, meaningOf } from "./labels.js";
import type { CellRuns, CoveredCells } from "./raster/cell-runs.js";
import type { CellCoverage } from "./raster/rasterize.js";
import type { MapObject, MapTile, Properties } from "./types.js";

/** The tile that a cell or an object shows. */
export interface ShownTile {
  /** The id is undefined where the tile is numbered in some other way than the ids in `walls` and `walkable`. */
  readonly id?: number;
  readonly hasShapes: boolean;
}

/** A tile or an object as `read` sees it, with what decides when there is no `read`. */
export class Labeled<T extends MapTile | MapObject = MapTile | MapObject> {
  #meaning?: Meaning;

  constructor(
    readonly item: T,
    readonly labels: Labels,
    readonly tile?: ShownTile,
  ) {
    this.item = Object.freeze(item);
  }

  /** What the labels say. It is found on demand, since a game with a `read` may mean something else by "cost". */
  get meaning(): Meaning {
    return (this.#meaning ??= inLayer(this.item.layer, () => meaningOf(this.labels)));
  }
}

type ObjectMembers = Omit<MapObject, "cells" | "trace">;

/** Up to this many cells, and this long an outline, an object's lists are plain members, which a debugger shows. */
const MAX_EAGER_CELLS = 256;

/** A list takes eight bytes a cell, and few games ask for those of a large object, so getters make them on demand. */
function withCells(members: ObjectMembers, { runs, inOrder, outlineLength, findTrace }: CellCoverage): MapObject {
  let cells = inOrder;
  let trace: readonly Cell[] | undefined;
  const listCells = (): readonly Cell[] => (cells ??= runs.toArray());
  const listTrace = (): readonly Cell[] => (trace ??= findTrace()?.toArray() ?? listCells());
  if (Math.max(runs.size, outlineLength) <= MAX_EAGER_CELLS) {
    return { ...members, cells: listCells(), trace: listTrace() };
  }
  return {
    ...members,
    get cells() {
      return listCells();
    },
    get trace() {
      return listTrace();
    },
  };
}

export interface ObjectDetails {
  readonly tile?: ShownTile;
  /** Whether the object was drawn corner by corner, as a polyline or a polygon. */
  readonly isOutline?: boolean;
  /** The one cell on which the object stands, if the rest of its area is only its picture. */
  readonly anchor?: CellRuns;
}

/** The readers use the sets of cells here, and never the lists in `item`. */
export class LabeledObject extends Labeled<MapObject> {
  readonly runs: CellRuns;
  readonly isOutline: boolean;
  readonly anchor?: CellRuns;
  readonly #findTrace: CellCoverage["findTrace"];

  constructor(members: ObjectMembers, coverage: CellCoverage, labels: Labels, details: ObjectDetails) {
    super(withCells(members, coverage), labels, details.tile);
    this.runs = coverage.runs;
    this.isOutline = details.isOutline ?? false;
    this.anchor = details.anchor;
    this.#findTrace = coverage.findTrace;
  }

  findTrace(): CoveredCells {
    return this.#findTrace() ?? this.runs;
  }
}

/** What a layer has on a cell, if anything. */
export type TileLookup = (cell: Cell) => Labeled<MapTile> | undefined;

/** The tiles on a cell, lowest first, for a layer that can have several. */
export type StackLookup = (cell: Cell) => readonly Labeled<MapTile>[] | undefined;

/** The lists are lowest first. */
export interface MapContents {
  readonly tileLayers: readonly TileLookup[];
  /** LDtk's Tiles layers. */
  readonly paintedLayers: readonly StackLookup[];
  readonly objects: readonly LabeledObject[];
  readonly properties: Properties;
  /** The labels of the layers, and of all the tiles, values and entities that are defined, whether used or not. */
  listDefinedLabels(): Labels;
  /** Whether a tile of this id is defined, whether used or not. */
  definesTile(id: number): boolean;
  /** Whether an id means the same tile on every layer, as it does in Tiled. */
  readonly hasGlobalIds: boolean;
}
