/** Finds every tower that would seal a field at once, for `placeable`. */

import { cellsSetIn } from "../../core/cell-arrays.js";
import { contains } from "../../core/cell-set.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import { footprintOf, type Rect, type Stencil } from "../../core/grid/rects.js";
import type { Grid } from "../../core/grid/types.js";
import type { CutOffCells, FieldKernel } from "../../kernel/layers.js";
import { MAX_STRENGTH } from "../state.js";
import type { DominatorTest } from "./dominator-test.js";
import { keepNear, Nearness } from "./nearby-rects.js";
import { RingOutcome, type RingTest } from "./ring-test.js";
import { spacingOf, TowerPass } from "./tower-dominators.js";
import { WalkCounts } from "./walk-counts.js";

/** Round a rect whose width and height add up to more than this, reading the ring costs more than a pass to avoid it. */
const SMALL_RECT = 8;
/** Finding the detours of one walk takes about as long as this many floods, which are much slower on a map with links. */
const FLOODS_PER_SWEEP = { planar: 64, linked: 8 };
/** This many passes of tower-dominators.ts are worth one such sweep. */
const PASSES_PER_SWEEP = 16;

/** Counts the bits that are set in a byte. */
function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0b01010101);
  return (pairs & 3) + ((pairs >> 2) & 3) + ((pairs >> 4) & 3) + (pairs >> 6);
}

/** About how many floods it took to find some cells. In a corridor, searches that stop short of a flood add up too. */
function floodsSpentOn({ bits, tookFlood }: CutOffCells, grid: Grid): number {
  return tookFlood ? 1 : bits.reduce((cells, byte) => cells + bitCount(byte), 0) / grid.size;
}

/** One call of `placeable`, on one field. Each `refuse` method sets `anchors` to 0 for the towers that would seal. */
export class SealingTowers {
  constructor(
    private readonly grid: Grid,
    private readonly field: FieldKernel,
    private readonly stencil: Stencil,
    /** 1 on the top-left cell of each stencil that is still allowed. All of those are clear of `mustGetOut`. */
    private readonly anchors: Uint8Array,
    /** Distinct cells that have a way out, and must keep one. The routes' own starts come first. */
    private readonly mustGetOut: readonly Cell[],
  ) {}

  get closesOneCell(): boolean {
    return this.stencil.width === 1 && this.stencil.height === 1 && this.field.mover.bodySize === 1;
  }

  /** The mover must be planar, and the stencil a whole rect. */
  refuseByRingTest(ringTest: RingTest, mayCloseGoal: boolean): void {
    const { anchors, grid, stencil: rect } = this;
    const { mover } = this.field;
    const travellers = this.#countWalks(this.mustGetOut);
    const seals = (anchor: Cell): boolean => {
      const outcome = ringTest.test(anchor, travellers, mayCloseGoal);
      return outcome === RingOutcome.Unclear ? this.#sealsBySearch(anchor) : outcome === RingOutcome.Seals;
    };
    if (this.closesOneCell) {
      this.#refuseCells(travellers, seals);
      return;
    }
    const suspects = this.#anchorsOn(travellers);
    // On a plane, a rect that touches no wall divides nothing.
    const isLarge = rect.width + rect.height > SMALL_RECT;
    if (isLarge) keepNear(grid, suspects, mover.blocked, rect, mover.bodySize, Nearness.Touches);
    for (const anchor of cellsSetIn(suspects)) if (seals(anchor)) anchors[anchor] = 0;
  }

  /** The mover may be any, but the rect must close one cell. */
  refuseDominators(test: DominatorTest): void {
    test.forEachDominatorOfAny(this.mustGetOut, (cell) => {
      this.anchors[cell] = 0;
    });
  }

  /**
   * The mover and the stencil may be any. A search round each tower is quickest on open ground, but floods the grid in a maze.
   * So once the floods have cost as much, the detours of one walk settle every tower for that walk, and the searches go on.
   * Dominators settle most towers for all the walks at once, but the larger the tower, the more sweeps that is worth.
   */
  refuseBySearchAndDetours(): void {
    const decided = this.#towersOnOpenGround();
    const spacing = spacingOf(this.stencil, this.field.mover.bodySize);
    let sweepsBeforeDominators = Math.ceil((spacing.width * spacing.height) / PASSES_PER_SWEEP) - 1;
    for (let unsettled = this.mustGetOut; unsettled.length > 0; ) {
      const suspects = cellsSetIn(this.#anchorsOn(this.#countWalks(unsettled))).filter((anchor) => !decided[anchor]);
      const start = this.#searchUntilCostly(suspects, unsettled, decided);
      if (start === NO_CELL) return;
      if (sweepsBeforeDominators-- === 0) {
        this.#refuseByTowerDominators(suspects, spacing, decided);
        continue;
      }
      const undecided = this.anchors.map((isAllowed, anchor) => isAllowed & ~decided[anchor]);
      const { anchors, costs } = this.field.detours(start, undecided, { ...this.stencil, strength: MAX_STRENGTH });
      for (let index = 0; index < anchors.length; index++)
        if (costs[index] === Infinity) this.anchors[anchors[index]] = 0;
      unsettled = unsettled.filter((cell) => cell !== start);
    }
  }

  /** Gives 1 for each tower with only open ground under and round it. Any walk can go round that, so it needs no search. */
  #towersOnOpenGround(): Uint8Array {
    const { grid, stencil } = this;
    const { mover, distances } = this.field;
    const { blocked, links } = mover;
    const allSides = (1 << geometryOf(grid).sides) - 1;
    const features = new Uint8Array(grid.size);
    for (let cell = 0; cell < features.length; cell++) {
      const isOpen = blocked[cell] === 0 && (mover.movesFrom(cell) & allSides) === allSides;
      if (!isOpen || distances[cell] === 0 || links.hasPortalFrom(cell) || links.hasPortalInto(cell))
        features[cell] = 1;
    }
    // A shape can close round someone who is within its rect.
    if (stencil.offsets) for (const cell of this.mustGetOut) features[cell] = 1;
    const nearFeatures = new Uint8Array(grid.size).fill(1);
    keepNear(grid, nearFeatures, features, stencil, mover.bodySize, Nearness.Touches);
    return nearFeatures.map((isNear) => 1 - isNear);
  }

  /** Marks the towers that it settles as `decided`. */
  #refuseByTowerDominators(suspects: readonly Cell[], spacing: Rect, decided: Uint8Array): void {
    const { grid } = this;
    const byPass: Cell[][] = [];
    for (const anchor of suspects) {
      const [column, row] = [(anchor % grid.width) % spacing.width, Math.floor(anchor / grid.width) % spacing.height];
      if (!decided[anchor]) (byPass[row * spacing.width + column] ??= []).push(anchor);
    }
    for (const anchors of byPass.filter(Boolean)) {
      const pass = new TowerPass(grid, this.field, this.stencil);
      for (const anchor of anchors) decided[anchor] = Number(pass.add(anchor));
      pass.refuseSealing(this.anchors, this.mustGetOut);
    }
  }

  /** Searches round some towers. Returns NO_CELL if it finishes, and else the one of `starts` most worth settling. */
  #searchUntilCostly(suspects: readonly Cell[], starts: readonly Cell[], decided: Uint8Array): Cell {
    let floodsLeft = FLOODS_PER_SWEEP[this.field.mover.links.isPlanar ? "planar" : "linked"];
    for (const anchor of suspects) {
      decided[anchor] = 1;
      const lost = this.field.cutOffBy(footprintOf(this.grid, this.stencil, anchor));
      const shutIn = lost && starts.find((cell) => contains(lost, cell));
      if (shutIn !== undefined) this.anchors[anchor] = 0;
      if (lost) floodsLeft -= floodsSpentOn(lost, this.grid);
      if (floodsLeft <= 0) return shutIn ?? starts[0];
    }
    return NO_CELL;
  }

  /** The rect must close one cell. The moves from most cells on the walks tell enough, and spare them the test. */
  #refuseCells(travellers: WalkCounts, seals: (cell: Cell) => boolean): void {
    const { anchors } = this;
    const { mover } = this.field;
    const { sides } = geometryOf(this.grid);
    let afterPassage = NO_CELL;
    for (const cell of travellers.cells) {
      if (anchors[cell] === 0) continue;
      const next = travellers.nextOf(cell);
      const isGoal = next === NO_CELL;
      const moves = mover.movesFrom(cell);
      const freeSides = bitCount(moves & ((1 << sides) - 1));
      // Each diagonal move shows a way round the cell from one free side to the next. If those join them all, it divides nothing.
      if (!isGoal && freeSides - bitCount(moves >> sides) < 2) continue;
      if (cell !== afterPassage && !seals(cell)) continue;
      anchors[cell] = 0;
      // Whoever a passage would shut in enters it by one side and can leave only by the other. So the cell there seals too.
      if (freeSides === 2) afterPassage = next;
    }
  }

  #countWalks(starts: readonly Cell[]): WalkCounts {
    return new WalkCounts(this.grid.size).add(this.field.walks(starts));
  }

  /** A copy of `anchors`, less most of the rects that are on nobody's walk, and so leave everybody that walk. */
  #anchorsOn(travellers: WalkCounts): Uint8Array {
    const walked = new Uint8Array(this.grid.size);
    for (const cell of travellers.cells) walked[cell] = 1;
    const onWalks = this.anchors.slice();
    keepNear(this.grid, onWalks, walked, this.stencil, this.field.mover.bodySize, Nearness.Closes);
    return onWalks;
  }

  #sealsBySearch(anchor: Cell): boolean {
    const lost = this.field.cutOffBy(footprintOf(this.grid, this.stencil, anchor));
    return lost !== undefined && this.mustGetOut.some((cell) => contains(lost, cell));
  }
}
