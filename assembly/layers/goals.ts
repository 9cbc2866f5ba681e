import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Field, forgetDistances } from "./field";
import { portalAt } from "./portals";

/** Replaces a field's goals with `count` distinct cells that cost 0. The work goes by how far apart they are, not by the grid. */
export function setGoals(field: Field, cells: Span<i32>, count: i32): void {
  if (field.maxCost < Infinity) forgetAroundGoals(field);
  let first = field.mover.size >> 6;
  let end = 0;
  for (let index = 0; index < count; index++) {
    first = min(first, cells[index] >> 6);
    end = max(end, (cells[index] >> 6) + 1);
  }
  const goals = field.goals;
  for (let word = first; word < end; word++) goals[word] = 0;
  for (let index = 0; index < count; index++) goals[cells[index] >> 6] |= (1 as u64) << (cells[index] as u64);
  field.firstGoalWord = first;
  field.endGoalWord = end;
  field.goalCount = count;
  field.hasGoalCosts = false;
}

/** Gives each of the `cells` that were just made the goals a cost of its own. The field keeps `costsByCell` for them. */
export function setGoalCosts(field: Field, cells: Span<i32>, costs: Span<f64>, costsByCell: Span<f64>): void {
  let lowest = Infinity;
  let highest = -Infinity;
  for (let index = 0, count = field.goalCount; index < count; index++) {
    const cost = costs[index];
    costsByCell[cells[index]] = cost;
    if (cost < lowest) lowest = cost;
    if (cost > highest) highest = cost;
  }
  field.hasGoalCosts = field.goalCount > 0;
  field.goalCosts = costsByCell;
  field.lowestGoalCost = lowest;
  field.highestGoalCost = highest;
}

export function isOpenGoal(field: Field, cell: i32): bool {
  const word = cell >> 6;
  if (word < field.firstGoalWord || word >= field.endGoalWord) return false;
  return ((field.goals[word] >> (cell as u64)) & 1) !== 0 && field.mover.blocked[cell] === 0;
}

/** What it costs to finish at a goal. */
export function ownCost(field: Field, goal: i32): f64 {
  return field.hasGoalCosts ? field.goalCosts[goal] : 0;
}

/** Whether a cell is an open goal whose distance is its own cost, so that a walk that gets there stops. */
export function endsWalk(field: Field, cell: i32): bool {
  return field.distances[cell] === inline.always(ownCost(field, cell)) && isOpenGoal(field, cell);
}

function listGoals(field: Field, out: Span<i32>): void {
  const goals = field.goals;
  let count = 0;
  for (let word = field.firstGoalWord, end = field.endGoalWord; word < end; word++) {
    for (let bits = goals[word]; bits !== 0; bits &= bits - 1) out[count++] = (word << 6) + (ctz(bits) as i32);
  }
}

/** Writes the goals that are not `blocked` to `out`, which has room for all, and returns how many there are. */
export function listOpenGoals(field: Field, blocked: Span<u8>, out: Span<i32>): i32 {
  listGoals(field, out);
  let count = 0;
  for (let index = 0; index < field.goalCount; index++) if (blocked[out[index]] === 0) out[count++] = out[index];
  return count;
}

/**
 * Sets every distance to Infinity, for a field with a `maxCost`. No step costs less than 1, so any other distance is
 * within `maxCost` cells, less the lowest goal cost, of a goal or of a portal that has a distance itself.
 */
export function forgetAroundGoals(field: Field): void {
  const mover = field.mover;
  const savedTop = Stack.top;
  const centers = Stack.take<i32>(field.goalCount + mover.portalCount);
  let count = field.goalCount;
  listGoals(field, centers);
  for (let index = 0; index < mover.portalCount; index++) {
    const from = portalAt(mover.portalsByFrom, index).here;
    if (field.distances[from] !== Infinity) centers[count++] = from;
  }
  const radius = max(field.maxCost - (field.hasGoalCosts ? field.lowestGoalCost : 0), 0);
  const side = 2 * radius + 1;
  // Distances may still rest on a portal that has gone.
  const mayLieAnywhere = field.linksRevision !== mover.linksRevision;
  field.linksRevision = mover.linksRevision;
  if (mayLieAnywhere || side * side * (max(count, 1) as f64) >= (mover.size as f64)) {
    forgetDistances(field.distances, mover.size);
  } else {
    for (let index = 0; index < count; index++) forgetAround(field, centers[index], radius as i32);
  }
  Stack.top = savedTop;
}

function forgetAround(field: Field, cell: i32, radius: i32): void {
  const mover = field.mover;
  const x = cell % mover.width;
  const y = cell / mover.width;
  const left = max(x - radius, 0);
  for (let row = max(y - radius, 0); row < min(y + radius + 1, mover.height); row++) {
    forgetDistances(field.distances.from(row * mover.width + left), min(x + radius + 1, mover.width) - left);
  }
}
