import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Geometry } from "../../core/geometry.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import { isClear } from "../../core/sweep.js";
import { isFree } from "../../kernel/crossing.js";
import type { FieldKernel } from "../../kernel/layers.js";
import { TowerExits } from "./tower-exits.js";
import { WallWatcher } from "./wall-watcher.js";

/** A cell with no way out counts as this many cells farther off, so that a new wall pushes agents to its open side. */
const SHUT_IN_PENALTY = 1.5;
/** A cell behind a fence counts as this many cells farther off, so that only an agent that is fenced in crosses one. */
const FENCE_PENALTY = 8;
/** Under this many rings from a free cell, the search is from the position itself, and not from its cell's centre. */
const EXACT_RINGS = 2;

/** The result of a search from a position. All but `nearest` depend on the walls and fences alone, and not on the exits. */
interface Search {
  /** The free cells that may be nearest once the penalty is counted, in the order found, and how far off each is. */
  readonly cells: readonly Cell[];
  readonly distances: readonly number[];
  /** How many rings of columns and rows it covered. */
  readonly rings: number;
  /** The one of `cells` to head for, or NO_CELL if there are none. */
  nearest: Cell;
  /** Whether the WallWatcher had its copy of the walls by then. If not, direct writes may have come between the two. */
  isWatched: boolean;
}

/** Where to go from a wall or from off the grid: the nearest free cell, by a search in square rings. Towers have their own rule. */
class FreeCellFinder {
  timesAsked = 0;
  readonly #field: FieldKernel;
  readonly #geometry: Geometry;
  readonly #stopsAtTowers: boolean;
  readonly #walls: WallWatcher;
  readonly towerExits: TowerExits;
  #revision: number;
  #linksRevision: number;
  /** The searches from the centres of cells that were used since the field last changed. One from deep in a wall is long. */
  #searches = new Map<Cell, Search>();
  /** The searches that were used before that change, and whose walls it left alone. */
  #earlierSearches = new Map<Cell, Search>();
  #hasFreeCell = true;

  constructor(field: FieldKernel, grid: Grid, stopsAtTowers: boolean) {
    const geometry = geometryOf(grid);
    this.#field = field;
    this.#geometry = geometry;
    this.#stopsAtTowers = stopsAtTowers;
    this.#walls = new WallWatcher(field.mover, stopsAtTowers, geometry);
    this.towerExits = new TowerExits(grid, field, stopsAtTowers);
    this.#revision = field.revision;
    this.#linksRevision = field.mover.links.revision;
  }

  /**
   * The cell to head for from a position in cell sizes, which is over the cell `under`. It is NO_CELL if no cell is
   * free.
   */
  nearest(x: number, y: number, under: Cell): Cell {
    this.timesAsked++;
    const outOfTower = this.towerExits.stepFrom(x, y, under);
    if (outOfTower !== NO_CELL) return outOfTower;
    if (this.#revision !== this.#field.revision) this.#catchUp();
    if (!this.#hasFreeCell) return NO_CELL;
    const geometry = this.#geometry;
    const isOffGrid = under === NO_CELL;
    const column = isOffGrid
      ? Math.max(0, Math.min(x / geometry.pitchX, geometry.width - 1)) | 0
      : under % geometry.width;
    const row = isOffGrid ? Math.max(0, Math.min(y / geometry.pitchY, geometry.height - 1)) | 0 : geometry.rowOf(under);
    const cell = geometry.cell(column, row);
    if (this.#isFree(cell)) return cell;

    const { nearest } = this.#searches.get(cell) ?? this.#searchFromCenter(column, row);
    this.#hasFreeCell = nearest !== NO_CELL;
    const rings = Math.max(Math.abs((nearest % geometry.width) - column), Math.abs(geometry.rowOf(nearest) - row));
    if (isOffGrid) return nearest;
    const needsOwnSearch = rings < EXACT_RINGS || (this.#hasFreeCell && this.#isBehindFence(x, y, nearest));
    return needsOwnSearch ? this.#search(column, row, x, y).nearest : nearest;
  }

  /** Whether the line from a position to the centre of a cell goes against a fence. */
  #isBehindFence(x: number, y: number, cell: Cell): boolean {
    const { links } = this.#field.mover;
    if (!links.hasFences) return false;
    const geometry = this.#geometry;
    const [column, row] = [cell % geometry.width, geometry.rowOf(cell)];
    return !isClear(geometry, {
      a: { x, y },
      b: { x: geometry.centerX(column, row), y: geometry.centerY(column, row) },
      radius: 0,
      isObstacle: () => false,
      closedSides: (crossed) => (crossed === NO_CELL ? 0 : links.closedSides(crossed)),
    });
  }

  #isFree(cell: Cell): boolean {
    return isFree(this.#field.mover, cell, this.#stopsAtTowers);
  }

  #catchUp(): void {
    const searches = this.#searches;
    const { links } = this.#field.mover;
    if (this.#linksRevision !== links.revision) searches.clear();
    this.#linksRevision = links.revision;
    const mayHaveChanged = this.#walls.takeChanges();
    for (const [cell, { rings, isWatched }] of searches) {
      if (mayHaveChanged(cell, isWatched ? rings : Infinity)) searches.delete(cell);
    }
    this.#earlierSearches = searches;
    this.#searches = new Map();
    this.#revision = this.#field.revision;
    this.#hasFreeCell = true;
  }

  #searchFromCenter(column: number, row: number): Search {
    const geometry = this.#geometry;
    const cell = geometry.cell(column, row);
    const earlier = this.#earlierSearches.get(cell);
    const search = earlier ?? this.#search(column, row, geometry.centerX(column, row), geometry.centerY(column, row));
    const isWatched = this.#walls.addWorkAtStake(4 * search.rings * search.rings);
    if (earlier) search.nearest = this.#choose(search.cells, search.distances);
    else search.isWatched = isWatched;
    this.#searches.set(cell, search);
    return search;
  }

  #search(column: number, row: number, fromX: number, fromY: number): Search {
    const geometry = this.#geometry;
    const lastRing = Math.max(geometry.width, geometry.height);
    const cells: Cell[] = [];
    const distances: number[] = [];
    let farthest = Infinity;
    let ring = 1;
    // No centre on a ring of columns and rows is nearer than 0.86 of its number, less the offset of the position.
    for (; ring < lastRing && 0.86 * ring - 0.75 <= farthest; ring++) {
      for (let down = Math.max(-ring, -row); down <= ring && row + down < geometry.height; down++) {
        for (let across = -ring; across <= ring; across += Math.abs(down) === ring ? 1 : 2 * ring) {
          const candidate = geometry.cell(column + across, row + down);
          if (!this.#isFree(candidate)) continue;
          const dx = geometry.centerX(column + across, row + down) - fromX;
          const dy = geometry.centerY(column + across, row + down) - fromY;
          let distance = Math.sqrt(dx * dx + dy * dy);
          if (distance > farthest) continue;
          if (this.#isBehindFence(fromX, fromY, candidate)) distance += FENCE_PENALTY;
          farthest = Math.min(farthest, distance + SHUT_IN_PENALTY);
          cells.push(candidate);
          distances.push(distance);
        }
      }
    }
    return { cells, distances, rings: ring - 1, nearest: this.#choose(cells, distances), isWatched: false };
  }

  /** Picks the first of the nearest cells, counting the penalty for having no way out. */
  #choose(cells: readonly Cell[], distances: readonly number[]): Cell {
    let nearest = NO_CELL;
    let least = Infinity;
    for (let index = 0; index < cells.length; index++) {
      const distance = distances[index] + (this.#field.distances[cells[index]] < Infinity ? 0 : SHUT_IN_PENALTY);
      if (distance >= least) continue;
      nearest = cells[index];
      least = distance;
    }
    return nearest;
  }
}

const findersPassingTowers = new WeakMap<FieldKernel, FreeCellFinder>();
const findersStoppingAtTowers = new WeakMap<FieldKernel, FreeCellFinder>();

export function freeCellFinderOf(field: FieldKernel, grid: Grid, stopsAtTowers: boolean): FreeCellFinder {
  const finders = stopsAtTowers ? findersStoppingAtTowers : findersPassingTowers;
  if (!finders.has(field)) finders.set(field, new FreeCellFinder(field, grid, stopsAtTowers));
  return finders.get(field) as FreeCellFinder;
}
