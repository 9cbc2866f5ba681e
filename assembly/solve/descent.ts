/** A depth-first search, in tie-break order, for the first walk that costs no more than a bound. */

import { NO_DIRECTION, THROUGH_PORTAL } from "../../src/constants/encodings";
import { GAVE_UP } from "../../src/constants/wasm-layout";
import { CELL_BITS, CELL_MASK } from "../layers/cells";
import { Portal, portalLength, portalsFrom } from "../layers/portals";
import { Marks } from "../memory/marks";
import { Span } from "../memory/span";
import { AStarSearch, DESCENDED, estimate, estimateFrom, SETTLED, SearchKind, searchKindOf } from "./search";
import { pathEntry } from "./walker";

/** Whether the descent may enter a cell for this cost. */
function mayDescend(search: AStarSearch, cell: i32, cost: f64): bool {
  // A cell within the bound that is not settled has no cheaper way to it, or it would have been.
  const marks = Marks.of[cell];
  return (marks & DESCENDED) === 0 && ((marks & SETTLED) === 0 || search.spent[cell] >= cost);
}

/** The first portal from a cell that the descent may take. If there is none, its `here` is not the cell. */
function portalToDescend(search: AStarSearch, cell: i32, spent: f64, bound: f64): Portal {
  const mover = search.mover;
  let portal = portalsFrom(mover, cell);
  for (; portal.here === cell; portal = portal.next) {
    const cost = spent + portal.costOut(mover);
    if (
      portal.isOpen(mover) &&
      cost + estimateFrom(search, portal.there) <= bound &&
      mayDescend(search, portal.there, cost)
    )
      break;
    // Each backing out looks through the cell's portals again.
    search.budget--;
  }
  return portal;
}

function descendAs(kind: SearchKind, search: AStarSearch, from: i32, bound: f64, path: Span<u32>): i32 {
  const mover = search.mover;
  const costs = mover.costs;
  const inexactUpTo = bound - search.exactBelow;
  let depth = 0;
  let cell = from;
  let x = from % mover.width;
  let y = from / mover.width;
  let spent: f64 = 0;
  let untried = mover.directionBits;
  Marks.add(from, DESCENDED);
  while (spent <= inexactUpTo) {
    const moves = mover.moves[cell] as u32;
    const steps = mover.steps(moves);
    let pending = moves & untried;
    for (; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const cost = spent + mover.lengths[direction] * (costs[neighbor] as f64);
      const nextX = x + steps.dx(direction);
      const nextY = y + steps.dy(direction);
      if (cost + inline.always(estimate(search, kind, neighbor, nextX, nextY)) > bound) continue;
      if (!inline.always(mayDescend(search, neighbor, cost))) continue;
      Marks.add(neighbor, DESCENDED);
      path[depth++] = pathEntry(cell, direction);
      cell = neighbor;
      x = nextX;
      y = nextY;
      spent = cost;
      untried = mover.directionBits & ~steps.behind(direction);
      break;
    }
    if (pending !== 0) continue;

    if (kind === SearchKind.General) {
      const portal = portalToDescend(search, cell, spent, bound);
      if (portal.here === cell) {
        Marks.add(portal.there, DESCENDED);
        path[depth++] = pathEntry(cell, THROUGH_PORTAL);
        cell = portal.there;
        x = cell % mover.width;
        y = cell / mover.width;
        spent += portal.costOut(mover);
        untried = mover.directionBits;
        continue;
      }
    }

    // A dead end: back out by one step.
    if (depth === 0) return 0;
    if (--search.budget < 0) return GAVE_UP;
    const direction = (path[--depth] >> CELL_BITS) as i32;
    const deadEnd = cell;
    cell = path[depth] & CELL_MASK;
    if (kind === SearchKind.General && direction === THROUGH_PORTAL) {
      spent -= portalLength(mover, cell, deadEnd) * (costs[deadEnd] as f64);
      x = cell % mover.width;
      y = cell / mover.width;
      untried = 0;
    } else {
      spent -= mover.lengths[direction] * (costs[deadEnd] as f64);
      x -= mover.steps(mover.moves[cell]).dx(direction);
      y -= mover.steps(mover.moves[cell]).dy(direction);
      untried = mover.directionBits & (~1 << direction);
    }
  }
  path[depth] = pathEntry(cell, NO_DIRECTION);
  return depth + 1;
}

/** Writes the first walk that costs no more than `bound` to `path`. Returns its length, 0 or GAVE_UP. */
export function descend(search: AStarSearch, from: i32, bound: f64, path: Span<u32>): i32 {
  const kind = searchKindOf(search);
  if (kind === SearchKind.Aimed) return inline.always(descendAs(SearchKind.Aimed, search, from, bound, path));
  if (kind === SearchKind.Guided) return inline.always(descendAs(SearchKind.Guided, search, from, bound, path));
  return inline.always(descendAs(SearchKind.General, search, from, bound, path));
}
