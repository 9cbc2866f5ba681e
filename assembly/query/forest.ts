/**
 * The walks from many cells, in memory and time that go by the grid. Any tail of a walk is that cell's own walk, so each
 * is listed only until it meets an earlier one, and then ends in a join.
 *
 *     a → b → c → E        nodes:  | a | b | c | E | d | e | join to 2 |
 *             ↑                      0   1   2   3   4   5
 *         d → e
 */

import { Join, NO_DIRECTION, NO_NODE } from "../../src/constants/encodings";
import { GAVE_UP } from "../../src/constants/wasm-layout";
import { beginTrial, endTrial, isKnown, solveTrial, Trial } from "../edit/trial";
import { CELL_MASK, NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { Mover } from "../layers/mover";
import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { searchPath } from "../solve/astar";
import { solveFrom } from "../solve/solve";
import { directionFrom, downhill, pathEntry, stepFrom, walkDown } from "../solve/walker";

@unmanaged
class WalkForest {
  costs: Span<f64>;
  firstNodes: Span<i32>;
  nodes: Span<u32>;
  length: i32;
  /** Each listed cell's node, and rubbish for the others. Only a walk that others come after need fill it in. */
  nodeOf: Span<i32>;
  /** How many nodes the earlier walks have. */
  earlier: i32;
  walks: i32;
  startCount: i32;

  /** The cell's node in an earlier walk, or NO_NODE. */
  @inline
  find(cell: i32): i32 {
    if (this.earlier === 0) return NO_NODE;
    const node = this.nodeOf[cell];
    if ((node as u32) >= (this.earlier as u32)) return NO_NODE;
    const entry = this.nodes[node];
    return ((entry & CELL_MASK) as i32) === cell && ((entry as i32) & ~Join.TargetMask) !== Join.Tag ? node : NO_NODE;
  }

  /** Appends an entry of a path. False if its cell is listed already, and a join went in its place. */
  @inline
  extend(entry: u32): bool {
    const cell = (entry & CELL_MASK) as i32;
    const node = this.find(cell);
    if (node === NO_NODE && this.walks + 1 < this.startCount) this.nodeOf[cell] = this.length;
    this.nodes[this.length++] = node === NO_NODE ? entry : Join.Tag | node;
    return node === NO_NODE;
  }

  endWalk(cost: f64): void {
    this.costs[this.walks] = cost;
    this.firstNodes[this.walks++] = this.length > this.earlier ? this.earlier : NO_NODE;
    this.earlier = this.length;
  }
}

function addWalkDown(forest: WalkForest, mover: Mover, distances: Span<f64>, cell: i32): void {
  // A lone walk can meet no other.
  if (forest.startCount === 1) {
    forest.length += walkDown(mover, distances, cell, forest.nodes.from(forest.length));
    return;
  }
  while (true) {
    const direction = inline.always(downhill(mover, distances, cell));
    if (!forest.extend(pathEntry(cell, direction)) || direction === NO_DIRECTION) return;
    cell = inline.always(stepFrom(mover, distances, cell, direction));
  }
}

/** Adds the walk from a cell if it has one, and returns its cost. */
function addWalk(forest: WalkForest, mover: Mover, distances: Span<f64>, from: i32): f64 {
  if (distances[from] !== Infinity) addWalkDown(forest, mover, distances, from);
  return distances[from];
}

/** Adds a walk on a field with goal costs, where it may end above the lowest cell. No board has those, so no trial has. */
function addWalkToCostedGoal(forest: WalkForest, field: Field, from: i32): f64 {
  for (let cell = from; field.distances[from] !== Infinity; ) {
    const direction = directionFrom(field, cell);
    if (!forest.extend(pathEntry(cell, direction)) || direction === NO_DIRECTION) break;
    cell = stepFrom(field.mover, field.distances, cell, direction);
  }
  return field.distances[from];
}

/** Adds the walk from a cell with the trial's tower standing, and returns its cost. `path` is scratch for the search. */
function addTrialWalk(forest: WalkForest, trial: Trial, from: i32, path: Span<u32>): f64 {
  const mover = trial.field.mover;
  if (isKnown(trial, from)) return addWalk(forest, mover, trial.distances, from);
  const length = trial.search.budget < 0 ? GAVE_UP : searchPath(trial.search, from, path);
  if (length === GAVE_UP) {
    solveTrial(trial, forest.walks + 1 === forest.startCount ? from : NO_CELL);
    return addWalk(forest, mover, trial.distances, from);
  }
  if (length === 0) return Infinity;
  // Long searches from many cells would go over the same ground again and again.
  trial.search.budget -= length >> 2;
  let index = 0;
  while (index < length - 1 && forest.extend(path[index])) index++;
  if (index === length - 1) addWalkDown(forest, mover, trial.distances, path[index] & CELL_MASK);
  return trial.search.cost;
}

/** Takes a forest from the stack. The output has each start's cost, then each one's first node, then the nodes. */
function openForest(mover: Mover, startCount: i32, out: usize): WalkForest {
  const forest = changetype<WalkForest>(Stack.takeBytes(offsetof<WalkForest>()));
  forest.costs = spanAt<f64>(out);
  forest.firstNodes = spanAt<i32>(forest.costs.addressOf(startCount));
  forest.nodes = spanAt<u32>(forest.firstNodes.addressOf(startCount));
  forest.length = 0;
  forest.earlier = 0;
  forest.walks = 0;
  forest.startCount = startCount;
  forest.nodeOf = Stack.take<i32>(startCount > 1 ? mover.size : 0);
  return forest;
}

/** `cells` holds a footprint, which may be empty, and then the starts. Returns how many nodes there are. */
export function listWalks(
  field: Field,
  cells: Span<i32>,
  footprintCount: i32,
  strength: u8,
  startCount: i32,
  out: usize,
): i32 {
  const savedTop = Stack.top;
  const forest = openForest(field.mover, startCount, out);
  const path = Stack.take<u32>(field.mover.size);
  const trial = beginTrial(field, cells, footprintCount, strength);
  for (let index = 0; index < startCount; index++) {
    const from = cells[footprintCount + index];
    const cost = field.hasGoalCosts
      ? addWalkToCostedGoal(forest, field, from)
      : addTrialWalk(forest, trial, from, path);
    forest.endWalk(cost);
  }
  endTrial(trial);
  Stack.top = savedTop;
  return forest.length;
}

/** Lists the walks to one goal, which is the first of `cells`. The starts follow it. */
export function listWalksTo(mover: Mover, cells: Span<i32>, startCount: i32, out: usize): i32 {
  const savedTop = Stack.top;
  const forest = openForest(mover, startCount, out);
  const distances = Stack.take<f64>(mover.size);
  solveFrom(mover, distances, cells, 1);
  for (let index = 1; index <= startCount; index++) forest.endWalk(addWalk(forest, mover, distances, cells[index]));
  Stack.top = savedTop;
  return forest.length;
}
