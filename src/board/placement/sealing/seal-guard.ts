import { cellsSetIn } from "../../../core/cell-arrays.js";
import { type CellSet, cellSetOf, contains } from "../../../core/cell-set.js";
import { ascending, type Cell, inGivenOrder, NO_CELL } from "../../../core/cells.js";
import { geometryOf } from "../../../core/grid/base.js";
import type { Rect } from "../../../core/grid/rects.js";
import type { Grid } from "../../../core/grid/types.js";
import type { FieldKernel } from "../../../kernel/layers.js";
import { keepNear, rectOf } from "./rects.js";
import { Divider, Outcome } from "./ring-test.js";
import { Traffic } from "./walk-counts.js";
import { WallGroups } from "./wall-groups.js";

/** Finding which walls are joined takes about as long as this many floods of the grid. */
const FLOODS_PER_SURVEY = 16;
/** Each start gets its own bit in the count of travellers, so that a flow says who is in it. */
const MOST_NAMED_STARTS = 31;
/** Round a rect of more columns and rows than this, a look at the ring costs more than a pass to avoid it. */
const SMALL_RECT = 8;

/** A field that no tower may seal. */
export class Guard {
  readonly field: FieldKernel;
  readonly #grid: Grid;
  readonly #goals: readonly Cell[];
  /** Those of all the legs that follow it. */
  readonly #starts: readonly Cell[];
  /** Otherwise each goal is an exit or a checkpoint, where no tower goes. */
  readonly #mayCloseGoal: boolean;
  // These hold until the next edit.
  #floods = 0;
  #wallGroups: WallGroups | undefined;
  #fromStarts: Traffic | undefined;
  #hovered: { readonly rect: Rect; readonly divider: Divider } | undefined;

  constructor(grid: Grid, field: FieldKernel, goals: readonly Cell[], starts: readonly Cell[], mayCloseGoal: boolean) {
    this.field = field;
    this.#grid = grid;
    this.#goals = goals;
    this.#starts = ascending(starts);
    this.#mayCloseGoal = mayCloseGoal;
  }

  wallsChanged(): void {
    this.#floods = 0;
    this.#wallGroups = this.#fromStarts = this.#hovered = undefined;
  }

  /**
   * The cells that a tower would cut off, as `FieldKernel.cutOffBy` has them; but if a start is among them, maybe only
   * the starts. In long corridors each search ends in a flood, so once enough have, the walls are asked first.
   */
  cutOffBy(footprint: readonly Cell[]): CellSet | undefined {
    const divider = this.#floods >= FLOODS_PER_SURVEY ? this.#dividerFor(footprint) : undefined;
    if (divider) {
      this.#fromStarts ??= new Traffic(this.#grid.size).add(this.field.walks(this.#starts), (index) => 2 ** index);
      const outcome = divider.judge(footprint[0], this.#fromStarts, false);
      if (outcome === Outcome.Whole) return undefined;
      if (outcome === Outcome.Seals) {
        const shutIn = divider.flows.reduce((bits, flow) => bits | Math.abs(flow), 0);
        return cellSetOf(this.#starts.filter((_, index) => (shutIn >> index) & 1));
      }
    }
    const lost = this.field.cutOffBy(footprint);
    // A flood gives a bit for each cell of the grid.
    if (lost && 8 * lost.bits.length >= this.#grid.size) this.#floods++;
    return lost;
  }

  /** Sets to 0 each of `anchors` whose rect would shut in a start or one of `enemies`, which it must be clear of. */
  refuseSealingRects(anchors: Uint8Array, rect: Rect, enemies: readonly Cell[]): void {
    const grid = this.#grid;
    const { mover, distances } = this.field;
    const mustGetOut = inGivenOrder(this.#starts.concat(enemies), grid.size).filter(
      (cell) => distances[cell] < Infinity,
    );
    const leaving = new Traffic(grid.size).add(this.field.walks(mustGetOut));
    const divider = this.#newDivider(rect);
    // A rect that is on nobody's walk leaves everybody that walk, and one that touches no wall divides nothing.
    let suspects = leaving.cells;
    const closesOneCell = rect.width + rect.height + mover.bodySize === 3;
    if (!closesOneCell) {
      const walked = new Uint8Array(grid.size);
      for (const cell of leaving.cells) walked[cell] = 1;
      const near = anchors.slice();
      keepNear(grid, near, walked, rect, mover.bodySize, 0);
      if (rect.width + rect.height > SMALL_RECT) keepNear(grid, near, mover.blocked, rect, mover.bodySize, 1);
      suspects = cellsSetIn(near);
    }
    // Where a passage one cell wide is the only way, so is the cell that it leads to.
    let onlyWay = NO_CELL;
    for (const anchor of suspects) {
      if (anchors[anchor] === 0) continue;
      const outcome = anchor === onlyWay ? Outcome.Seals : divider.judge(anchor, leaving, this.#mayCloseGoal);
      if (outcome === Outcome.Seals || (outcome === Outcome.Unclear && this.#shutsIn(anchor, rect, mustGetOut))) {
        anchors[anchor] = 0;
        if (closesOneCell && distances[anchor] > 0 && this.#freeSides(anchor) === 2) onlyWay = leaving.nextOf(anchor);
      }
    }
  }

  #freeSides(cell: Cell): number {
    const grid = geometryOf(this.#grid);
    const { blocked } = this.field.mover;
    const y = (cell / grid.width) | 0;
    const x = cell - y * grid.width;
    const steps = grid.lattice.stepsAt(x, y);
    let count = 0;
    for (let side = grid.lattice.sides - 1; side >= 0; side--) {
      const neighbor = grid.cell(x + steps[side].dx, y + steps[side].dy);
      if (neighbor !== NO_CELL && blocked[neighbor] === 0) count++;
    }
    return count;
  }

  #shutsIn(anchor: Cell, { width, height }: Rect, mustGetOut: readonly Cell[]): boolean {
    const { x, y } = this.#grid.coords(anchor);
    const lost = this.field.cutOffBy(this.#grid.rect(x, y, width, height));
    return lost !== undefined && mustGetOut.some((cell) => contains(lost, cell));
  }

  /** Undefined unless the footprint is a rect on free ground, where the flows tell exactly who is cut off. */
  #dividerFor(footprint: readonly Cell[]): Divider | undefined {
    const { blocked, bodySize } = this.field.mover;
    if (bodySize > 1 || this.#starts.length > MOST_NAMED_STARTS) return undefined;
    const rect = rectOf(this.#grid, footprint);
    if (!rect || footprint.some((cell) => blocked[cell] !== 0 || this.field.distances[cell] === 0)) return undefined;
    const known = this.#hovered?.rect;
    if (known?.width !== rect.width || known.height !== rect.height)
      this.#hovered = { rect, divider: this.#newDivider(rect) };
    return this.#hovered?.divider;
  }

  #newDivider(rect: Rect): Divider {
    const wallGroups = (): WallGroups => (this.#wallGroups ??= new WallGroups(this.#grid, this.field.mover.blocked));
    return new Divider(this.#grid, this.field, this.#goals, rect, wallGroups);
  }
}
