import { PackedPortal } from "../constants/encodings.js";
import { ascending, type Cell } from "./cells.js";
import { MAX_PORTALS, NO_PORTAL, type OneWayPortal, pairKey, tooManyPortals } from "./portals.js";

/**
 * Portals sorted by one of their ends, `here`, and then by the other, `there`. Each is two words, which the kernels
 * read as they are:
 *
 *     | here | there << 8 | length |
 */
type SortedPortals = Uint32Array;

const hereAt = (list: SortedPortals, index: number): Cell => list[2 * index];
const thereAt = (list: SortedPortals, index: number): Cell => list[2 * index + 1] >>> PackedPortal.LengthBits;
const lengthAt = (list: SortedPortals, index: number): number => list[2 * index + 1] & PackedPortal.LengthMask;

/** The index of the first portal that does not come before these ends, by binary search. */
function lowerBound(list: SortedPortals, here: Cell, there: Cell): number {
  let low = 0;
  let high = list.length / 2;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((hereAt(list, middle) - here || thereAt(list, middle) - there) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function isAt(list: SortedPortals, index: number, here: Cell, there: Cell): boolean {
  return 2 * index < list.length && hereAt(list, index) === here && thereAt(list, index) === there;
}

/** A new list with distinct changes merged in. What lies between two changes is copied as one block. */
function merged(list: SortedPortals, changes: [here: Cell, there: Cell, length: number][]): SortedPortals {
  const out = new Uint32Array(list.length + 2 * changes.length);
  let read = 0;
  let written = 0;
  const copyUpTo = (end: number): void => {
    out.set(list.subarray(read, end), written);
    written += end - read;
    read = end;
  };
  for (const [here, there, length] of changes.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const index = lowerBound(list, here, there);
    copyUpTo(2 * index);
    if (isAt(list, index, here, there)) read += 2;
    if (length === NO_PORTAL) continue;
    out[written++] = here;
    out[written++] = (there << PackedPortal.LengthBits) | length;
  }
  copyUpTo(list.length);
  return out.subarray(0, written);
}

/** All of a map's portals. A table never changes, so an undo or a snapshot just keeps the old one. */
export class PortalTable {
  readonly count: number;

  constructor(
    readonly byFrom: SortedPortals = new Uint32Array(0),
    readonly byTo: SortedPortals = byFrom,
  ) {
    this.count = byFrom.length / 2;
  }

  /** The length of the portal between two cells, or NO_PORTAL. */
  lengthOf(from: Cell, to: Cell): number {
    const index = lowerBound(this.byFrom, from, to);
    return isAt(this.byFrom, index, from, to) ? lengthAt(this.byFrom, index) : NO_PORTAL;
  }

  /** The portals from a cell, ascending by `to`, which is the order of ties. */
  from(cell: Cell): OneWayPortal[] {
    return this.#slice(lowerBound(this.byFrom, cell, 0), lowerBound(this.byFrom, cell + 1, 0));
  }

  into(cell: Cell): OneWayPortal[] {
    const { byTo } = this;
    const portals: OneWayPortal[] = [];
    for (let index = lowerBound(byTo, cell, 0); index < this.count && hereAt(byTo, index) === cell; index++) {
      portals.push({ from: thereAt(byTo, index), to: cell, length: lengthAt(byTo, index) });
    }
    return portals;
  }

  /** Every portal, ascending by `from` and then `to`. */
  all(): OneWayPortal[] {
    return this.#slice(0, this.count);
  }

  /**
   * A table with some portals taken out and then others put in; or this one, if nothing changes. Too many portals
   * throw.
   */
  with(removed: readonly OneWayPortal[], added: readonly OneWayPortal[]): PortalTable {
    const byEnds = new Map<number, OneWayPortal>();
    for (const portal of removed) byEnds.set(pairKey(portal.from, portal.to), { ...portal, length: NO_PORTAL });
    for (const portal of added) byEnds.set(pairKey(portal.from, portal.to), portal);
    const changes = [...byEnds.values()].filter(({ from, to, length }) => length !== this.lengthOf(from, to));
    if (changes.length === 0) return this;
    const byFrom = merged(
      this.byFrom,
      changes.map(({ from, to, length }) => [from, to, length]),
    );
    if (byFrom.length / 2 > MAX_PORTALS) throw tooManyPortals(`${byFrom.length / 2} in all`);
    return new PortalTable(
      byFrom,
      merged(
        this.byTo,
        changes.map(({ from, to, length }) => [to, from, length]),
      ),
    );
  }

  /** Both ends of each portal that is in only one of two tables, or has another length in the other; ascending. */
  differingEnds(other: PortalTable): Cell[] {
    if (other === this) return [];
    const [a, b] = [this.byFrom, other.byFrom];
    const keyAt = (list: SortedPortals, index: number): number =>
      2 * index < list.length ? pairKey(hereAt(list, index), thereAt(list, index)) : Infinity;
    const ends: Cell[] = [];
    for (let inA = 0, inB = 0; inA < this.count || inB < other.count; ) {
      const order = keyAt(a, inA) - keyAt(b, inB);
      if (order > 0) ends.push(hereAt(b, inB), thereAt(b, inB));
      else if (order < 0 || lengthAt(a, inA) !== lengthAt(b, inB)) ends.push(hereAt(a, inA), thereAt(a, inA));
      if (order <= 0) inA++;
      if (order >= 0) inB++;
    }
    return ascending(ends);
  }

  #slice(first: number, end: number): OneWayPortal[] {
    const { byFrom } = this;
    const portals: OneWayPortal[] = [];
    for (let index = first; index < end; index++) {
      portals.push({ from: hereAt(byFrom, index), to: thereAt(byFrom, index), length: lengthAt(byFrom, index) });
    }
    return portals;
  }
}

export const NO_PORTALS = /* @__PURE__ */ new PortalTable();
