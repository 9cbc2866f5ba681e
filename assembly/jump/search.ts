/**
 * A* over jump points, from the goals back to the start. A walker takes the earliest direction that is cheapest, so its path is
 * one of those that such a search explores. The search goes on until no walk can tie, and ties.ts picks the walker's.
 */

import { JumpOutcome } from "../../src/constants/wasm-layout";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { directionOf, EAST, FIRST_DIAGONAL, firstRun, lengthOf, NORTH, opposite, stepX, stepY } from "./directions";
import { emptyGraph, isFresh, JUMP_POINT_BYTES, JumpGraph, JumpPoint, jumpPointAt, Successors } from "./graph";
import { Ground, scan } from "./ground";
import { OFFER_BYTES, Offer, Offers } from "./offers";
import { findSuccessors, isFull } from "./successors";
import { TIE_BYTES_PER_OFFER, writeRuns } from "./ties";

/** Expanding an offer counts as this much of the graph's `work`, and each of its successors as 1. */
const EXPANSION_WORK = 3;

/** What a walk of this many columns and rows costs on open ground. */
function openCost(diagonalCost: f64, dx: i32, dy: i32): f64 {
  const across = abs(dx);
  const down = abs(dy);
  return (abs(across - down) as f64) + diagonalCost * (min(across, down) as f64);
}

/** How many straight steps lead from a cell to the last one before a wall, or to the first that is rough. */
function clearSteps(ground: Ground, x: i32, y: i32, direction: i32): i32 {
  let total = 0;
  do {
    const steps = scan(ground, x + total * stepX(direction), y + total * stepY(direction), direction);
    if (steps < 0) return total - steps - 1;
    total += steps;
  } while (!ground.isRough(x + total * stepX(direction), y + total * stepY(direction)));
  return total;
}

/**
 * Whether the start, which is `dx`, `dy` before a jump point, lies on a trunk or a branch of its list. The start is no jump point,
 * so each list is asked. `clear` has the start's `clearSteps` in each straight direction, which rule out nearly all.
 */
function seesStart(hasDiagonals: bool, list: Successors, clear: Span<i32>, dx: i32, dy: i32): bool {
  let run = inline.always(firstRun(hasDiagonals, dx, dy));
  const first = directionOf(run);
  if (first < FIRST_DIAGONAL) {
    if (lengthOf(run) > clear[first]) return false;
    run = firstRun(hasDiagonals, dx - lengthOf(run) * stepX(first), dy - lengthOf(run) * stepY(first));
  }
  return lengthOf(run) <= (list.trunkLengths[opposite(directionOf(run)) & 3] as i32);
}

/** The address of an offer's list of successors, which is made if it is missing or stale; or 0 if the memory is full. */
function successorsOf(graph: JumpGraph, offer: Offer): usize {
  const list = changetype<Successors>(offer.point.lists[offer.arrival]);
  const ground = graph.ground;
  const isRight =
    changetype<usize>(list) !== 0 && (list.checkedAt === ground.changeCount || isFresh(ground, offer.point, list));
  return isRight ? changetype<usize>(list) : findSuccessors(graph, offer.point, offer.arrival);
}

/** Expands offers until none is left within `bound`, which it lowers to the start's cost. False if it gave up. */
function expandOffers(
  graph: JumpGraph,
  start: JumpPoint,
  clear: Span<i32>,
  bound: f64,
  offersEnd: usize,
  budget: i32,
): bool {
  const diagonalCost = graph.diagonalCost;
  const hasDiagonals = graph.hasDiagonals;
  const startX = start.x as i32;
  const startY = start.y as i32;
  // An only successor skips the queue, so that a corridor is followed to its next fork at once.
  let onlySuccessor: usize = 0;
  while (true) {
    const address = onlySuccessor !== 0 ? onlySuccessor : Offers.dequeue(bound);
    if (address === 0) return true;
    onlySuccessor = 0;
    const offer = changetype<Offer>(address);
    const point = offer.point;
    // A cheaper offer has come since this one.
    if (address < point.firstOffer) continue;
    const list = changetype<Successors>(inline.always(successorsOf(graph, offer)));
    if (changetype<usize>(list) === 0) return false;
    graph.work += EXPANSION_WORK + list.length;
    if (graph.work > budget || Offers.end + ((list.length + 1) as usize) * OFFER_BYTES > offersEnd) return false;

    const x = point.x as i32;
    const y = point.y as i32;
    const here = point.cost;
    // A walker pays for the cell that it enters. A hub that costs more than 1 is among rough cells, so every way to it is one step.
    const factor = (point.isHub ? graph.ground.costAt(x, y) : 1) as f64;
    if (inline.always(seesStart(hasDiagonals, list, clear, x - startX, y - startY))) {
      const cost = here + factor * openCost(diagonalCost, x - startX, y - startY);
      bound = min(bound, cost);
      if (cost === bound) Offers.make(changetype<usize>(start), point, cost);
    }
    const hasOnlyOne = list.length === 1;
    for (let at = list.last; at < changetype<usize>(list); at += 4) {
      const entry = load<usize>(at);
      const next = changetype<JumpPoint>(entry & ~3);
      const nextX = next.x as i32;
      const nextY = next.y as i32;
      const cost = here + factor * inline.always(openCost(diagonalCost, nextX - x, nextY - y));
      if (cost > next.cost) continue;
      const estimate = cost + inline.always(openCost(diagonalCost, nextX - startX, nextY - startY));
      if (estimate > bound) continue;
      const made = Offers.make(entry, point, cost);
      if (hasOnlyOne) onlySuccessor = made;
      else if (made !== 0) Offers.enqueue(made, estimate);
    }
  }
}

/** Queues `count` free cells as goals. False if the memory is full. */
function offerGoals(graph: JumpGraph, start: JumpPoint, goals: Span<i32>, count: i32): bool {
  const width = graph.ground.width;
  let lowest = Infinity;
  for (let index = 0; index < count; index++) {
    lowest = min(
      lowest,
      openCost(graph.diagonalCost, (goals[index] % width) - start.x, goals[index] / width - start.y),
    );
  }
  Offers.open(lowest);
  for (let index = 0; index < count; index++) {
    if (isFull(graph)) return false;
    const goal = jumpPointAt(graph, goals[index] % width, goals[index] / width, true);
    const made = Offers.make(changetype<usize>(goal), goal, 0);
    if (made !== 0) Offers.enqueue(made, openCost(graph.diagonalCost, goal.x - start.x, goal.y - start.y));
  }
  return true;
}

/**
 * Finds the walker's path from a free cell to the nearest of `count` free cells, if that costs at most `maxCost`. It gives up
 * once the graph's `work` passes `budget`. Returns a JumpOutcome, or the address of what `writeRuns` wrote.
 */
export function findPathByJumps(
  graph: JumpGraph,
  from: i32,
  goals: Span<i32>,
  count: i32,
  maxCost: f64,
  budget: i32,
): usize {
  const savedTop = Stack.top;
  const start = changetype<JumpPoint>(Stack.takeBytes(JUMP_POINT_BYTES));
  start.x = (from % graph.ground.width) as i16;
  start.y = (from / graph.ground.width) as i16;
  start.cost = Infinity;
  const clear = Stack.take<i32>(4);
  for (let direction = EAST; direction <= NORTH; direction++)
    clear[direction] = clearSteps(graph.ground, start.x, start.y, direction);
  graph.work = 0;
  let outcome: usize = JumpOutcome.GaveUp;
  if (offerGoals(graph, start, goals, count)) {
    // The rest of the stack is shared between the offers and what ties.ts needs for each.
    const offersEnd =
      Offers.first + ((Stack.end - Offers.first - 256) / (OFFER_BYTES + TIE_BYTES_PER_OFFER)) * OFFER_BYTES;
    if (expandOffers(graph, start, clear, maxCost, offersEnd, budget)) {
      outcome = start.cost === Infinity ? (JumpOutcome.NoPath as usize) : writeRuns(graph, start);
    }
  }
  for (let offer = Offers.first; offer < Offers.end; offer += OFFER_BYTES)
    changetype<Offer>(offer).point.cost = Infinity;
  if (isFull(graph)) emptyGraph(graph);
  Stack.top = savedTop;
  return outcome;
}
