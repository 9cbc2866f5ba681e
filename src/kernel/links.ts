/**
 * A map's links: its fences and portals, which all of its terrains and movers share. They decide what kind of graph the
 * moves form, and each fast path asks for the kind that it needs.
 */

import { LinkBits } from "../constants/encodings.js";
import type { Cell } from "../core/cells.js";
import { NO_PORTALS, type PortalTable } from "../core/portal-table.js";

/** Where a backend keeps links for its kernels. */
export interface LinkStore {
  /** A byte for each cell, all 0 at first. It takes no memory until it is written to. */
  readonly bytes: Uint8Array;
  /** Throws a RangeError, with nothing changed, if there is no memory for the portals. */
  setPortals(portals: PortalTable): void;
}

/** What some cells' closed sides become, and all the portals. */
export interface LinkPatch {
  /** The cells must include both ends of every portal that changes. */
  readonly cells: readonly Cell[];
  readonly closedSides: Uint8Array;
  readonly portals: PortalTable;
}

export class Links {
  portals = NO_PORTALS;
  /** Every change raises this. */
  revision = 0;
  /** How many cells have a side that they cannot be left through. */
  fencedCells = 0;

  constructor(readonly store: LinkStore) {}

  get hasFences(): boolean {
    return this.fencedCells > 0;
  }

  /** Whether no step leaves its cell's neighbourhood, so that distance on the plane is a lower bound on cost. */
  get isBounded(): boolean {
    return this.portals.count === 0;
  }

  /** Whether walls alone decide the moves, so that a free cell can be entered and left on every side. */
  get isPlanar(): boolean {
    return this.isBounded && !this.hasFences;
  }

  closedSides(cell: Cell): number {
    return this.hasFences ? this.store.bytes[cell] & LinkBits.ClosedSides : 0;
  }

  hasPortalFrom(cell: Cell): boolean {
    return !this.isBounded && (this.store.bytes[cell] & LinkBits.PortalFrom) !== 0;
  }

  hasPortalInto(cell: Cell): boolean {
    return !this.isBounded && (this.store.bytes[cell] & LinkBits.PortalInto) !== 0;
  }

  /** The patch that would make these cells, and the portals, what they are now. */
  read(cells: readonly Cell[]): LinkPatch {
    const closedSides = new Uint8Array(cells.length);
    for (let index = 0; this.hasFences && index < cells.length; index++)
      closedSides[index] = this.closedSides(cells[index]);
    return { cells, closedSides, portals: this.portals };
  }

  /** Returns the patch that undoes this one. The movers, and then their fields, must be told afterwards. */
  apply({ cells, closedSides, portals }: LinkPatch): LinkPatch {
    const inverse = this.read(cells);
    if (portals !== this.portals) this.store.setPortals(portals);
    this.portals = portals;
    this.revision++;
    for (const [index, cell] of cells.entries()) {
      const from = portals.from(cell).length > 0 ? LinkBits.PortalFrom : 0;
      const into = portals.into(cell).length > 0 ? LinkBits.PortalInto : 0;
      this.store.bytes[cell] = closedSides[index] | from | into;
      this.fencedCells += Number(closedSides[index] !== 0) - Number(inverse.closedSides[index] !== 0);
    }
    return inverse;
  }
}
