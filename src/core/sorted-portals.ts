/**
 * Portals sorted by one of their ends, `here`, and then by the other, `there`. Each is two words, which the kernels
 * read as they are:
 *
 *     | here | there << 8 | length |
 *
 * A list never changes. It is cut into chunks, and an edit makes a list that shares every chunk that it does not touch.
 */

import { PackedPortal } from "../constants/encodings.js";
import type { Cell } from "./cells.js";
import { NO_PORTAL, type OneWayPortal } from "./portals.js";

/** A chunk has from one portal to this many. */
const MOST_PER_CHUNK = 256;
type Chunk = Uint32Array;

/** As a change, a length of NO_PORTAL takes the portal out. */
export type Entry = readonly [here: Cell, there: Cell, length: number];

const hereAt = (chunk: Chunk, index: number): Cell => chunk[2 * index];
const thereAt = (chunk: Chunk, index: number): Cell => chunk[2 * index + 1] >>> PackedPortal.LengthBits;
const lengthAt = (chunk: Chunk, index: number): number => chunk[2 * index + 1] & PackedPortal.LengthMask;

/** Negative if a chunk's portal comes before these ends, and 0 if it has them. */
function compare(chunk: Chunk, index: number, here: Cell, there: Cell): number {
  return hereAt(chunk, index) - here || thereAt(chunk, index) - there;
}

/** The index of the first portal that does not come before these ends, by binary search. */
function lowerBound(chunk: Chunk, here: Cell, there: Cell): number {
  let low = 0;
  let high = chunk.length / 2;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(chunk, middle, here, there) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function isAt(chunk: Chunk, index: number, here: Cell, there: Cell): boolean {
  return 2 * index < chunk.length && compare(chunk, index, here, there) === 0;
}

/** A chunk's portals with sorted, distinct changes merged in. What lies between two changes is copied as one block. */
function merged(chunk: Chunk, changes: readonly Entry[]): Uint32Array {
  const out = new Uint32Array(chunk.length + 2 * changes.length);
  let read = 0;
  let written = 0;
  const copyUpTo = (end: number): void => {
    out.set(chunk.subarray(read, end), written);
    written += end - read;
    read = end;
  };
  for (const [here, there, length] of changes) {
    const index = lowerBound(chunk, here, there);
    copyUpTo(2 * index);
    if (isAt(chunk, index, here, there)) read += 2;
    if (length === NO_PORTAL) continue;
    out[written++] = here;
    out[written++] = (there << PackedPortal.LengthBits) | length;
  }
  copyUpTo(chunk.length);
  return out.subarray(0, written);
}

/** Cuts portals into as few chunks as will hold them, of even sizes. */
function chunksOf(words: Uint32Array): Chunk[] {
  const count = words.length / 2;
  const length = Math.ceil(count / MOST_PER_CHUNK);
  const startOf = (chunk: number): number => 2 * Math.floor((chunk * count) / length);
  return Array.from({ length }, (_, chunk) => words.slice(startOf(chunk), startOf(chunk + 1)));
}

export class SortedPortals {
  readonly count: number;

  constructor(
    /** Turns an entry into its portal, and so says which end `here` is. */
    readonly portalOf: (here: Cell, there: Cell, length: number) => OneWayPortal,
    readonly chunks: readonly Chunk[] = [],
  ) {
    this.count = chunks.reduce((sum, chunk) => sum + chunk.length / 2, 0);
  }

  /** The length of the portal with these ends, or NO_PORTAL. */
  lengthOf(here: Cell, there: Cell): number {
    if (this.count === 0) return NO_PORTAL;
    const chunk = this.chunks[this.#chunkFor(here, there)];
    const index = lowerBound(chunk, here, there);
    return isAt(chunk, index, here, there) ? lengthAt(chunk, index) : NO_PORTAL;
  }

  /** The portals whose `here` is from `first` to `last`, in order. */
  between(first: Cell, last: Cell): OneWayPortal[] {
    const portals: OneWayPortal[] = [];
    for (let next = this.#chunkFor(first, 0); next < this.chunks.length; next++) {
      const chunk = this.chunks[next];
      for (let index = lowerBound(chunk, first, 0); 2 * index < chunk.length; index++) {
        if (hereAt(chunk, index) > last) return portals;
        portals.push(this.portalOf(hereAt(chunk, index), thereAt(chunk, index), lengthAt(chunk, index)));
      }
    }
    return portals;
  }

  /** A list with some distinct changes made. */
  with(changes: readonly Entry[]): SortedPortals {
    const byChunk = new Map<number, Entry[]>();
    for (const change of [...changes].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
      const index = this.#chunkFor(change[0], change[1]);
      if (!byChunk.has(index)) byChunk.set(index, []);
      byChunk.get(index)?.push(change);
    }
    const chunks = this.count > 0 ? [...this.chunks] : [new Uint32Array(0)];
    // The last comes first, so that the indexes of the others still hold.
    for (const [index, own] of [...byChunk].reverse()) chunks.splice(index, 1, ...chunksOf(merged(chunks[index], own)));
    return new SortedPortals(this.portalOf, chunks);
  }

  /** The portals that another list lacks, or has with another length. */
  notIn(other: SortedPortals): OneWayPortal[] {
    const shared = new Set(other.chunks);
    const portals: OneWayPortal[] = [];
    for (const chunk of this.chunks) {
      if (shared.has(chunk)) continue;
      for (let index = 0; 2 * index < chunk.length; index++) {
        const [here, there, length] = [hereAt(chunk, index), thereAt(chunk, index), lengthAt(chunk, index)];
        if (other.lengthOf(here, there) !== length) portals.push(this.portalOf(here, there, length));
      }
    }
    return portals;
  }

  /** The index of the last chunk that does not start after these ends, or else 0. */
  #chunkFor(here: Cell, there: Cell): number {
    let low = 0;
    let high = this.chunks.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (compare(this.chunks[middle], 0, here, there) <= 0) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
