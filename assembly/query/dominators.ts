/**
 * Each cell's immediate post-dominator: the first other cell that every walk from it to a goal must pass. A tower of one cell
 * cuts off exactly the cells that it dominates.
 *
 * This is the Semi-NCA algorithm (Georgiadis, 2005), on the steps reversed, with a root that leads to every open goal. It
 * works on vertices, which are numbered in the order that a depth-first search from the root finds them. A vertex is a
 * group of cells, most often of one.
 */

import { NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { isOpenGoal, listOpenGoals } from "../layers/goals";
import { Portal } from "../layers/portals";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Adjacent, openAdjacent } from "./adjacent";

const ROOT = 0;
/** A cell that has no way out keeps this in place of a vertex. */
const UNVISITED = 0;

@unmanaged
class DominatorSearch {
  /** Each cell's vertex, or UNVISITED. */
  vertexOf: Span<i32>;
  /** The cells of each group form a ring. */
  nextInGroup: Span<i32>;
  count: i32;
  // The arrays below are indexed by vertex.
  /** The cell of the group that was found first. */
  cells: Span<i32>;
  /** A vertex's parent in the depth-first tree, and in the end its dominator. */
  parents: Span<i32>;
  semidominators: Span<i32>;
  /** The forest of path compression: an ancestor, and the least semidominator on the path up to but not including it. */
  ancestors: Span<i32>;
  labels: Span<i32>;
  path: Span<i32>;
}

function visit(search: DominatorSearch, cell: i32, parent: i32): i32 {
  const vertex = search.count++;
  for (let member = cell; search.vertexOf[member] === UNVISITED; member = search.nextInGroup[member])
    search.vertexOf[member] = vertex;
  search.cells[vertex] = cell;
  search.parents[vertex] = parent;
  return vertex;
}

/** Numbers all that can get to a goal. Three arrays that are not needed yet hold where each vertex's iterator stopped. */
function searchDepthFirst(search: DominatorSearch, backwards: Adjacent, goal: i32): void {
  const membersLeft = search.semidominators;
  const sidesLeft = search.labels;
  const portalsLeft = changetype<Span<Portal>>(search.ancestors);
  let vertex = visit(search, goal, ROOT);
  let cell = backwards.first(goal);
  while (true) {
    while (cell !== NO_CELL && search.vertexOf[cell] !== UNVISITED) cell = backwards.next();
    if (cell !== NO_CELL) {
      membersLeft[vertex] = backwards.cell;
      sidesLeft[vertex] = backwards.sides;
      portalsLeft[vertex] = backwards.portal;
      vertex = visit(search, cell, vertex);
      cell = backwards.first(cell);
      continue;
    }
    const member = search.nextInGroup[backwards.cell];
    if (member !== search.cells[vertex]) {
      cell = backwards.first(member);
      continue;
    }
    vertex = search.parents[vertex];
    if (vertex === ROOT) return;
    backwards.first(membersLeft[vertex]);
    backwards.sides = sidesLeft[vertex];
    backwards.portal = portalsLeft[vertex];
    cell = backwards.next();
  }
}

/** The least semidominator on the tree's path up from a vertex, as far as the vertices that are above `current`. */
function leastOnPath(search: DominatorSearch, from: i32, current: i32): i32 {
  const ancestors = search.ancestors;
  const labels = search.labels;
  let length = 0;
  let top = from;
  for (; ancestors[top] > current; top = ancestors[top]) search.path[length++] = top;
  while (length > 0) {
    const vertex = search.path[--length];
    labels[vertex] = min(labels[vertex], labels[top]);
    ancestors[vertex] = ancestors[top];
    top = vertex;
  }
  return labels[from];
}

function findSemidominators(search: DominatorSearch, field: Field): void {
  const forwards = openAdjacent(field.mover, false);
  for (let vertex = search.count - 1; vertex > ROOT; vertex--) {
    let least = search.parents[vertex];
    let cell = search.cells[vertex];
    do {
      if (isOpenGoal(field, cell)) least = ROOT;
      for (let next = forwards.first(cell); next !== NO_CELL; next = forwards.next()) {
        const other = search.vertexOf[next];
        if (other !== UNVISITED) least = min(least, other <= vertex ? other : leastOnPath(search, other, vertex));
      }
      cell = search.nextInGroup[cell];
    } while (cell !== search.cells[vertex]);
    search.semidominators[vertex] = least;
    search.labels[vertex] = least;
    search.ancestors[vertex] = search.parents[vertex];
  }
}

/** Writes each cell's dominator to `out`, or NO_CELL. */
export function findDominators(field: Field, nextInGroup: Span<i32>, out: Span<i32>): void {
  const savedTop = Stack.top;
  const size = field.mover.size;
  const search = changetype<DominatorSearch>(Stack.takeBytes(offsetof<DominatorSearch>()));
  search.vertexOf = Stack.take<i32>(size);
  search.cells = Stack.take<i32>(size + 1);
  search.parents = Stack.take<i32>(size + 1);
  search.semidominators = Stack.take<i32>(size + 1);
  search.ancestors = Stack.take<i32>(size + 1);
  search.labels = Stack.take<i32>(size + 1);
  search.path = Stack.take<i32>(size);
  search.nextInGroup = nextInGroup;
  search.parents[ROOT] = ROOT;
  search.cells[ROOT] = NO_CELL;
  search.count = 1;
  memory.fill(search.vertexOf.addressOf(0), UNVISITED as u8, 4 * size);

  const backwards = openAdjacent(field.mover, true);
  for (let index = 0, goals = listOpenGoals(field, field.mover.blocked, out); index < goals; index++) {
    if (search.vertexOf[out[index]] === UNVISITED) searchDepthFirst(search, backwards, out[index]);
  }
  findSemidominators(search, field);

  // A dominator is the nearest common ancestor of the parent and the semidominator, in the tree of those found so far.
  for (let vertex = ROOT + 1; vertex < search.count; vertex++) {
    let dominator = search.parents[vertex];
    while (dominator > search.semidominators[vertex]) dominator = search.parents[dominator];
    search.parents[vertex] = dominator;
  }
  // A cell with no way out has the root's number, and so gets NO_CELL.
  for (let cell = 0; cell < size; cell++) out[cell] = search.cells[search.parents[search.vertexOf[cell]]];
  Stack.top = savedTop;
}
