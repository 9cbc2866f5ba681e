/**
 * Finds the jump points that follow from one, as in block-based jump point search (Harabor and Grastien, 2014). The search
 * runs from the goal to the start, so it makes a walker's runs in reverse: first a _trunk_, and then a straight _branch_ off it.
 *
 *     8-way: trunks are the diagonals.       4-way: every direction is a trunk, and has the branches
 *                                            that a walker would take before it.
 *         ↑ ↑ ↑
 *         ↑ ↑ ↗ → →                              ← ← ↑          ↑ ↑ ↑        ← ← ↓ → →
 *         ↑ ↗ → → →                              ← ← ↑        @ → → →        ← ← ↓ → →       ← ← ← @
 *         @ → → → →                                  @
 *
 * No step of a trunk is a jump point for its own sake: only what the scans find is listed.
 */

import { EAST, FIRST_DIAGONAL, NORTH, stepX, stepY, WEST } from "./directions";
import { JUMP_POINT_BYTES, JumpGraph, JumpPoint, jumpPointAt, LIST_HEADER_BYTES, Successors } from "./graph";
import { diagonalSteps, scan } from "./ground";

/** For each direction of a trunk on a 4-way grid, a bit for each direction of its branches. */
const FOUR_WAY_BRANCHES = memory.data<i32>([1 << NORTH, (1 << EAST) | (1 << WEST), 0, 1 << WEST]);

// These count as the graph's `work`, as each scan counts 1.
const LIST_WORK = 24;
const ENTRY_WORK = 8;

/** Whether there is too little room for a jump point, an entry and a list's header. */
export function isFull(graph: JumpGraph): bool {
  return graph.freeEnd - graph.freeStart < JUMP_POINT_BYTES + 4 + LIST_HEADER_BYTES;
}

/** Appends the jump point some steps from a cell, unless the memory is full, which `findSuccessors` notices afterwards. */
function append(graph: JumpGraph, x: i32, y: i32, direction: i32, steps: i32): void {
  if (isFull(graph)) return;
  x += steps * stepX(direction);
  y += steps * stepY(direction);
  const isHub = graph.ground.isRough(x, y);
  const entry = changetype<usize>(jumpPointAt(graph, x, y, isHub)) + (isHub ? 0 : direction);
  graph.freeEnd -= 4;
  store<usize>(graph.freeEnd, entry);
}

function extend(list: Successors, direction: i32, steps: i32): void {
  list.extents[direction] = max<i32>(list.extents[direction], steps) as u16;
}

/** Scans in one direction from each of the first cells of a trunk. */
function castBranches(
  graph: JumpGraph,
  list: Successors,
  point: JumpPoint,
  trunk: i32,
  length: i32,
  branch: i32,
): void {
  const ground = graph.ground;
  const dx = stepX(trunk);
  const dy = stepY(trunk);
  const headStart = i32(trunk >= FIRST_DIAGONAL);
  let x = point.x as i32;
  let y = point.y as i32;
  let extent = 0;
  for (let step = 1; step <= length; step++) {
    x += dx;
    y += dy;
    const steps = inline.always(scan(ground, x, y, branch));
    extent = max(extent, step * headStart + abs(steps));
    if (steps > 0) append(graph, x, y, branch, steps);
  }
  extend(list, branch, extent);
  graph.work += length;
}

function castDiagonal(graph: JumpGraph, list: Successors, point: JumpPoint, direction: i32): void {
  const steps = diagonalSteps(graph.ground, point.x, point.y, direction);
  const endsRough =
    steps > 0 && graph.ground.isRough(point.x + steps * stepX(direction), point.y + steps * stepY(direction));
  if (endsRough) append(graph, point.x, point.y, direction, steps);
  const length = steps - i32(endsRough);
  list.trunkLengths[direction & 3] = length as u16;
  for (let turn = 0; turn < 2; turn++) {
    extend(list, (direction + turn) & 3, steps);
    castBranches(graph, list, point, direction, length, (direction + turn) & 3);
  }
}

/** On a 4-way grid a straight line is a trunk, which has branches from each of its cells but a rough one at its end. */
function castStraight(graph: JumpGraph, list: Successors, point: JumpPoint, direction: i32): void {
  const steps = scan(graph.ground, point.x, point.y, direction);
  extend(list, direction, abs(steps));
  if (steps > 0) append(graph, point.x, point.y, direction, steps);
  if (graph.hasDiagonals) return;
  const endsEarly =
    steps < 0 || graph.ground.isRough(point.x + steps * stepX(direction), point.y + steps * stepY(direction));
  const length = abs(steps) - i32(endsEarly);
  list.trunkLengths[direction] = length as u16;
  for (let branches = load<i32>(FOUR_WAY_BRANCHES + 4 * direction); branches !== 0; branches &= branches - 1) {
    castBranches(graph, list, point, direction, length, ctz(branches));
  }
}

/** A bit for each direction in which to leave a jump point: straight on, and round the end of each wall that it is beside. */
function waysOn(graph: JumpGraph, point: JumpPoint, arrival: i32): i32 {
  if (point.isHub) return 0xff;
  const ground = graph.ground;
  let ways = 1 << arrival;
  for (let turn = 1; turn <= 3; turn += 2) {
    const side = (arrival + turn) & 3;
    if (!ground.isWall(point.x - stepX(arrival) + stepX(side), point.y - stepY(arrival) + stepY(side))) continue;
    ways |= (1 << side) | (1 << (FIRST_DIAGONAL + (turn === 1 ? arrival : side)));
  }
  return ways;
}

/** Makes and keeps a jump point's list for one direction of arrival. Returns its address, or 0 if the memory is full. */
export function findSuccessors(graph: JumpGraph, point: JumpPoint, arrival: i32): usize {
  if (isFull(graph)) return 0;
  graph.freeEnd -= LIST_HEADER_BYTES;
  const list = changetype<Successors>(graph.freeEnd);
  v128.store(list.extents.addressOf(0), i32x4.splat(0));
  for (let ways = waysOn(graph, point, arrival) & (graph.hasDiagonals ? 0xff : 0x0f); ways !== 0; ways &= ways - 1) {
    const direction = ctz(ways);
    if (direction < FIRST_DIAGONAL) castStraight(graph, list, point, direction);
    else castDiagonal(graph, list, point, direction);
  }
  if (isFull(graph)) return 0;
  list.last = graph.freeEnd;
  graph.work += LIST_WORK + ENTRY_WORK * list.length;
  list.checkedAt = graph.ground.changeCount;
  return (point.lists[arrival] = changetype<usize>(list));
}
