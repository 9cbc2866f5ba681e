/**
 * A mover's portals, in two sorted lists that bindings/links.ts writes: by the cell that they lead from, and by the cell
 * that they lead to. The portals at a cell are visited like this:
 *
 *     for (let portal = portalsFrom(mover, cell); portal.here === cell; portal = portal.next) if (portal.isOpen(mover)) ...
 */

import { LinkBits, PackedPortal } from "../../src/constants/encodings";
import { NO_CELL } from "./cells";
import { Mover } from "./mover";

@unmanaged
export class Portal {
  /** The end that its list is sorted by. After the last portal comes an entry with NO_CELL. */
  here: i32;
  thereAndLength: u32;

  @inline
  get there(): i32 {
    return this.thereAndLength >> PackedPortal.LengthBits;
  }

  @inline
  get length(): f64 {
    return (this.thereAndLength & PackedPortal.LengthMask) as f64;
  }

  @inline
  get next(): Portal {
    return changetype<Portal>(changetype<usize>(this) + offsetof<Portal>());
  }

  /** Whether the body fits at both ends. */
  @inline
  isOpen(mover: Mover): bool {
    return (mover.blocked[this.here] | mover.blocked[this.there]) === 0;
  }

  /** The cost of a portal that `portalsFrom` gave, which enters `there`. */
  @inline
  costOut(mover: Mover): f64 {
    return this.length * (mover.costs[this.there] as f64);
  }

  /** The cost of a portal that `portalsInto` gave, which enters `here`. */
  @inline
  costIn(mover: Mover): f64 {
    return this.length * (mover.costs[this.here] as f64);
  }
}

const END_OF_LIST = memory.data<i32>([NO_CELL, 0]);

export function portalAt(list: usize, index: i32): Portal {
  return changetype<Portal>(list + (index as usize) * offsetof<Portal>());
}

/** The first portal at a cell that has one, by binary search. */
function firstAt(list: usize, count: i32, cell: i32): Portal {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    if (portalAt(list, middle).here < cell) low = middle + 1;
    else high = middle;
  }
  return portalAt(list, low);
}

export function isPortalEnd(mover: Mover, cell: i32): bool {
  return !mover.isBounded && (mover.links[cell] & (LinkBits.PortalFrom | LinkBits.PortalInto)) !== 0;
}

/** The first of the portals from a cell. They ascend by where they lead, which is the order of ties. */
export function portalsFrom(mover: Mover, cell: i32): Portal {
  if (mover.isBounded || (mover.links[cell] & LinkBits.PortalFrom) === 0) return changetype<Portal>(END_OF_LIST);
  return firstAt(mover.portalsByFrom, mover.portalCount, cell);
}

export function portalsInto(mover: Mover, cell: i32): Portal {
  if (mover.isBounded || (mover.links[cell] & LinkBits.PortalInto) === 0) return changetype<Portal>(END_OF_LIST);
  return firstAt(mover.portalsByTo, mover.portalCount, cell);
}

/** The portal must exist, or the search would run off the list. */
export function portalLength(mover: Mover, from: i32, to: i32): f64 {
  let portal = portalsFrom(mover, from);
  while (portal.there !== to) portal = portal.next;
  return portal.length;
}
