import { forgetDistances } from "../../layers/field";
import { Mover } from "../../layers/mover";
import { portalsFrom } from "../../layers/portals";
import { Marks } from "../../memory/marks";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Buckets, NO_LEVEL } from "../../queues/buckets";
import { Heap } from "../../queues/heap";
import { nextLevel } from "../../queues/levels";
import { dialBytes } from "../../solve/dial";

/** The mark of a cell whose cost from the start is known. */
const SETTLED: u8 = 1;

/** Takes from the stack the cost of the walk from `start` to each cell, by Dial's algorithm. */
export function costsFrom(mover: Mover, start: i32): Span<f64> {
  const spent = Stack.take<f64>(mover.size);
  const savedTop = Stack.top;
  forgetDistances(spent, mover.size);
  spent[start] = 0;
  Buckets.open(dialBytes(mover));
  Heap.open(mover.portalCount);
  Buckets.push(0, start);
  for (let level: i64 = 0; level !== NO_LEVEL; level = nextLevel(level)) {
    for (let end = Buckets.take(level); end !== 0; end = Buckets.release(end)) {
      for (let entry = Buckets.start(end); entry < end; entry += 4) settle(mover, spent, load<i32>(entry));
    }
  }
  Marks.clear();
  Stack.top = savedTop;
  return spent;
}

function settle(mover: Mover, spent: Span<f64>, cell: i32): void {
  if (Marks.of[cell] & SETTLED) return;
  Marks.add(cell, SETTLED);
  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const cost = spent[cell] + mover.lengths[direction] * (mover.costs[neighbor] as f64);
    if (cost >= spent[neighbor]) continue;
    spent[neighbor] = cost;
    Buckets.push(cost, neighbor);
  }
  for (let portal = portalsFrom(mover, cell); portal.here === cell; portal = portal.next) {
    const cost = spent[cell] + portal.costOut(mover);
    if (cost >= spent[portal.there] || !portal.isOpen(mover)) continue;
    spent[portal.there] = cost;
    Heap.push(portal.there, cost);
  }
}
