import { ascending, type Cell } from "./cells.js";
import { MAX_PORTALS, NO_PORTAL, type OneWayPortal, pairKey, tooManyPortals } from "./portals.js";
import { SortedPortals } from "./sorted-portals.js";

/** All of a map's portals. A table never changes, so an undo or a snapshot just keeps the old one. */
export class PortalTable {
  readonly count: number;

  constructor(
    readonly byFrom = new SortedPortals((from, to, length) => ({ from, to, length })),
    readonly byTo = new SortedPortals((to, from, length) => ({ from, to, length })),
  ) {
    this.count = byFrom.count;
  }

  /** The length of the portal between two cells, or NO_PORTAL. */
  lengthOf(from: Cell, to: Cell): number {
    return this.byFrom.lengthOf(from, to);
  }

  /** The portals from a cell, ascending by `to`, which is the order of ties. */
  from(cell: Cell): OneWayPortal[] {
    return this.byFrom.between(cell, cell);
  }

  into(cell: Cell): OneWayPortal[] {
    return this.byTo.between(cell, cell);
  }

  /** Every portal, ascending by `from` and then `to`. */
  all(): OneWayPortal[] {
    return this.byFrom.between(0, Infinity);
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
    const byFrom = this.byFrom.with(changes.map(({ from, to, length }) => [from, to, length]));
    if (byFrom.count > MAX_PORTALS) throw tooManyPortals(`${byFrom.count} in all`);
    return new PortalTable(byFrom, this.byTo.with(changes.map(({ from, to, length }) => [to, from, length])));
  }

  /** Both ends of each portal that is in only one of two tables, or has another length in the other; ascending. */
  differingEnds(other: PortalTable): Cell[] {
    if (other === this) return [];
    const differing = [...this.byFrom.notIn(other.byFrom), ...other.byFrom.notIn(this.byFrom)];
    return ascending(differing.flatMap(({ from, to }) => [from, to]));
  }
}

export const NO_PORTALS = /* @__PURE__ */ new PortalTable();
