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
import type { BoardMap } from "../map.js";
import { anythingDiffers, buildColumns, indexesWhere, type MapColumns, type MapPatch, select } from "./map-patch.js";

export interface MapSnapshot {
  readonly chunks: readonly MapColumns[];
  readonly ends: readonly RouteEnds[];
  readonly portals: PortalTable;
}

const LEAST_CHUNK_BITS = 6;

export class MapSnapshots {
  readonly #map: BoardMap;
  /** A chunk has about as many cells as there are chunks, so that neither is long to copy. */
  readonly #chunkBits: number;
  /** The chunks of the snapshot that was last taken or restored. They show the map, except where they are stale. */
  #chunks: readonly MapColumns[] = [];
  readonly #stale = new Set<number>();

  constructor(map: BoardMap) {
    const { size } = map.grid;
    this.#map = map;
    this.#chunkBits = Math.max((32 - Math.clz32(size)) >> 1, LEAST_CHUNK_BITS);
    for (let chunk = 0; chunk << this.#chunkBits < size; chunk++) this.#stale.add(chunk);
  }

  /** Call after every write to the map. */
  mapChanged(cells: readonly Cell[]): void {
    for (const cell of cells) this.#stale.add(cell >> this.#chunkBits);
  }

  take(): MapSnapshot {
    if (this.#stale.size > 0) {
      const chunks = [...this.#chunks];
      for (const chunk of this.#stale) {
        const { uses, strengths, closedSides, terrains } = this.#map.read(this.#cellsOf([chunk]));
        chunks[chunk] = { uses, strengths, closedSides, terrains };
      }
      this.#chunks = chunks;
      this.#stale.clear();
    }
    return { chunks: this.#chunks, ends: this.#map.ends, portals: this.#map.layers.links.portals };
  }

  /** The cells on which the map differs from a snapshot, as they are and as the snapshot has them. */
  differenceTo({ chunks, ends, portals }: MapSnapshot): { readonly before: MapPatch; readonly after: MapPatch } {
    const suspects: number[] = [];
    for (let chunk = 0; chunk < chunks.length; chunk++) {
      if (chunks[chunk] !== this.#chunks[chunk] || this.#stale.has(chunk)) suspects.push(chunk);
    }
    const before = this.#map.read(this.#cellsOf(suspects));
    // Routes that share a terrain now have shared it all along, so one column serves them in any snapshot.
    const columns = buildColumns(before, (columnOf) => {
      const column = new Uint8Array(before.cells.length);
      for (const [index, chunk] of suspects.entries()) column.set(columnOf(chunks[chunk]), index << this.#chunkBits);
      return column;
    });
    const after = { ...columns, cells: before.cells, ends, portals };
    const differing = indexesWhere(before, (index) => anythingDiffers(before, after, index));
    return { before: select(before, differing), after: select(after, differing) };
  }

  /** Call once the map has been made the same as a snapshot. */
  markRestored({ chunks }: MapSnapshot): void {
    this.#chunks = chunks;
    this.#stale.clear();
  }

  #cellsOf(chunks: readonly number[]): Cell[] {
    const cells: Cell[] = [];
    for (const chunk of chunks) {
      const end = Math.min((chunk + 1) << this.#chunkBits, this.#map.grid.size);
      for (let cell = chunk << this.#chunkBits; cell < end; cell++) cells.push(cell);
    }
    return cells;
  }
}
