/**
 * The map's part of a snapshot, by copy on write. It is a list of chunks, each a run of cells. It shares
 * with the snapshot before it every chunk that no edit has touched in between, so only the first snapshot costs a pass over the
 * grid, and two snapshots can differ only where their chunks are different objects.
 *
 *     first     | a | b | c | d |
 *     second    | a | b | C | d |      after an edit in the third chunk
 */

import type { Cell } from "../../core/cells.js";
import type { PortalTable } from "../../core/portal-table.js";
import type { RouteEnds } from "../../routes/ends.js";
import type { BoardMap } from "./map.js";
import { anythingDiffers, buildColumns, indexesWhere, type MapColumns, type MapPatch, select } from "./patch.js";

export interface MapSnapshot {
  readonly chunks: readonly MapColumns[];
  readonly ends: readonly RouteEnds[];
  readonly portals: PortalTable;
}

const LEAST_CHUNK_BITS = 6;

/** A run of cells, with both ends. */
interface CellRun {
  first: Cell;
  last: Cell;
}

function cellsOf(runs: readonly CellRun[]): Cell[] {
  const cells: Cell[] = [];
  for (const { first, last } of runs) for (let cell = first; cell <= last; cell++) cells.push(cell);
  return cells;
}

export class MapSnapshots {
  readonly #map: BoardMap;
  /** A chunk has about as many cells as there are chunks, so that neither is long to copy. */
  readonly #chunkBits: number;
  /** The chunks of the snapshot that was last taken or restored. They show the map, except where they are stale. */
  #chunks: readonly MapColumns[] = [];
  /** By chunk, a run that holds all of its cells that have been written since. */
  readonly #stale = new Map<number, CellRun>();

  constructor(map: BoardMap) {
    const { size } = map.grid;
    this.#map = map;
    this.#chunkBits = Math.max((32 - Math.clz32(size)) >> 1, LEAST_CHUNK_BITS);
    for (let chunk = 0; chunk << this.#chunkBits < size; chunk++) this.#stale.set(chunk, this.#wholeChunk(chunk));
  }

  /** Call after every write to the map. */
  mapChanged(cells: readonly Cell[]): void {
    for (const cell of cells) {
      const run = this.#stale.get(cell >> this.#chunkBits);
      if (!run) this.#stale.set(cell >> this.#chunkBits, { first: cell, last: cell });
      else if (cell < run.first) run.first = cell;
      else if (cell > run.last) run.last = cell;
    }
  }

  take(): MapSnapshot {
    if (this.#stale.size > 0) {
      const chunks = [...this.#chunks];
      for (const chunk of this.#stale.keys()) {
        const { uses, strengths, closedSides, terrains } = this.#map.read(cellsOf([this.#wholeChunk(chunk)]));
        chunks[chunk] = { uses, strengths, closedSides, terrains };
      }
      this.#chunks = chunks;
      this.#stale.clear();
    }
    return { chunks: this.#chunks, ends: this.#map.ends, portals: this.#map.layers.links.portals };
  }

  /** The cells on which the map differs from a snapshot, as they are and as the snapshot has them. */
  differenceTo({ chunks, ends, portals }: MapSnapshot): { readonly before: MapPatch; readonly after: MapPatch } {
    const before = this.#map.read(cellsOf(this.#runsThatMayDiffer(chunks)));
    const { cells } = before;
    const bits = this.#chunkBits;
    // Routes that share a terrain now have shared it all along, so one column serves them in any snapshot.
    const { uses, strengths, closedSides, terrains } = buildColumns(before, (columnOf) => {
      const column = new Uint8Array(cells.length);
      for (let index = 0; index < cells.length; index++) {
        const chunk = cells[index] >> bits;
        column[index] = columnOf(chunks[chunk])[cells[index] - (chunk << bits)];
      }
      return column;
    });
    const after = { cells, uses, strengths, closedSides, terrains, ends, portals };
    const differing = indexesWhere(before, (index) => anythingDiffers(before, after, index));
    return { before: select(before, differing), after: select(after, differing) };
  }

  /** Call once the map has been made the same as a snapshot. */
  markRestored({ chunks }: MapSnapshot): void {
    this.#chunks = chunks;
    this.#stale.clear();
  }

  /** The runs ascend. */
  #runsThatMayDiffer(chunks: readonly MapColumns[]): CellRun[] {
    const isOther = (chunk: number): boolean => chunks[chunk] !== this.#chunks[chunk];
    const runs: CellRun[] = [];
    for (const run of this.#stale.values()) if (!isOther(run.first >> this.#chunkBits)) runs.push(run);
    for (let chunk = 0; chunks !== this.#chunks && chunk < chunks.length; chunk++) {
      if (isOther(chunk)) runs.push(this.#wholeChunk(chunk));
    }
    return runs.length > 1 ? runs.sort((a, b) => a.first - b.first) : runs;
  }

  #wholeChunk(chunk: number): CellRun {
    return { first: chunk << this.#chunkBits, last: Math.min((chunk + 1) << this.#chunkBits, this.#map.grid.size) - 1 };
  }
}
