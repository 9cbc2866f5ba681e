/**
 * The map's part of a snapshot, by copy on write. An image of the map is a list of chunks, each a run of cells. It shares
 * with the image before it every chunk that no edit has touched in between, so only the first image costs a pass over the
 * grid, and two images can differ only where their chunks are different objects.
 *
 *     image 1   | a | b | c | d |
 *     image 2   | a | b | C | d |      after an edit in the third chunk
 */

import type { Cell } from "../../core/cells.js";
import type { RouteEnds } from "../../routes/ends.js";
import type { BoardMap } from "../map.js";
import { anythingDiffers, buildColumns, indexesWhere, type MapColumns, type MapPatch, select } from "./map-patch.js";

export interface MapImage {
  readonly chunks: readonly MapColumns[];
  readonly ends: readonly RouteEnds[];
}

const LEAST_CHUNK_BITS = 6;

export class MapImages {
  readonly #map: BoardMap;
  /** A chunk has about as many cells as there are chunks, so that neither is long to copy. */
  readonly #chunkBits: number;
  /** The chunks of the image that was last taken or restored. They show the map, except where they are stale. */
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

  take(): MapImage {
    if (this.#stale.size > 0) {
      const chunks = [...this.#chunks];
      for (const chunk of this.#stale) {
        const { uses, strengths, terrains } = this.#map.read(this.#cellsOf([chunk]));
        chunks[chunk] = { uses, strengths, terrains };
      }
      this.mapShows({ chunks });
    }
    return { chunks: this.#chunks, ends: this.#map.ends };
  }

  /** The cells on which the map differs from an image, as they are and as the image has them. */
  differenceTo({ chunks, ends }: MapImage): { readonly before: MapPatch; readonly after: MapPatch } {
    const suspects: number[] = [];
    for (let chunk = 0; chunk < chunks.length; chunk++) {
      if (chunks[chunk] !== this.#chunks[chunk] || this.#stale.has(chunk)) suspects.push(chunk);
    }
    const before = this.#map.read(this.#cellsOf(suspects));
    // Routes that share a terrain now have shared it all along, so one column serves them in any image.
    const columns = buildColumns(before, (columnOf) => {
      const column = new Uint8Array(before.cells.length);
      for (const [index, chunk] of suspects.entries()) column.set(columnOf(chunks[chunk]), index << this.#chunkBits);
      return column;
    });
    const after = { ...columns, cells: before.cells, ends };
    const differing = indexesWhere(before, (index) => anythingDiffers(before, after, index));
    return { before: select(before, differing), after: select(after, differing) };
  }

  /** Call once the map has been made the same as an image. */
  mapShows({ chunks }: Pick<MapImage, "chunks">): void {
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
