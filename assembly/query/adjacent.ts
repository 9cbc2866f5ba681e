/** The cells one step from a cell, for the searches that work on any graph. Diagonals are left out: they reach nothing more. */

import { NO_CELL } from "../layers/cells";
import { Mover } from "../layers/mover";
import { Portal, portalsFrom, portalsInto } from "../layers/portals";
import { Steps } from "../layers/steps";
import { Stack } from "../memory/stack";

/** An iterator: `for (let other = adjacent.first(cell); other !== NO_CELL; other = adjacent.next())`. */
@unmanaged
export class Adjacent {
  mover: Mover;
  /** Whether it gives the cells that have a step into the cell, and not those that the cell has a step to. */
  isBackwards: bool;
  cell: i32;
  /** The sides, and the first of the portals, that are still to come. */
  sides: u32;
  portal: Portal;
  steps: Steps;

  @inline
  first(cell: i32): i32 {
    const mover = this.mover;
    const moves = (this.isBackwards ? mover.movesInto[cell] : mover.moves[cell]) as u32;
    this.cell = cell;
    this.sides = moves & mover.sideBits;
    this.steps = mover.steps(moves);
    this.portal = this.isBackwards ? portalsInto(mover, cell) : portalsFrom(mover, cell);
    return this.next();
  }

  @inline
  next(): i32 {
    const sides = this.sides;
    if (sides === 0) return this.portal.here === this.cell ? this.nextPortal() : NO_CELL;
    this.sides = sides & (sides - 1);
    return this.cell + this.steps.offset(ctz(sides));
  }

  nextPortal(): i32 {
    for (let portal = this.portal; portal.here === this.cell; portal = portal.next) {
      this.portal = portal.next;
      if (portal.isOpen(this.mover)) return portal.there;
    }
    return NO_CELL;
  }
}

/** Takes an iterator from the stack. */
export function openAdjacent(mover: Mover, isBackwards: bool): Adjacent {
  const adjacent = changetype<Adjacent>(Stack.takeBytes(offsetof<Adjacent>()));
  adjacent.mover = mover;
  adjacent.isBackwards = isBackwards;
  return adjacent;
}
