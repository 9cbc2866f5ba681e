import { badNumber, flag } from "../arguments.js";
import type { Cell } from "../cells.js";
import { BaseGrid, checkPrecision, frozenPoints, type Vector } from "./base.js";
import { type Lattice, squareLattice } from "./steps.js";
import type { Point, SquareGrid, SquareOptions } from "./types.js";

/** Path costs stay under 2^33, which leaves a Float64 20 bits for fractions that never round. */
const COST_PRECISION = 2 ** 20;

// biome-ignore format: one line
const CORNERS: readonly Vector[] = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

export class Squares extends BaseGrid implements SquareGrid {
  readonly kind = "square";
  readonly diagonals: boolean;
  readonly diagonalCost: number;
  readonly directions: readonly Point[];
  readonly #lattice: Lattice;

  constructor(width: number, height: number, options: SquareOptions) {
    super(width, height, options);
    const { diagonals = true, diagonalCost = 1.41 } = options;
    this.diagonals = flag("diagonals", diagonals);
    if (typeof diagonalCost !== "number" || !(diagonalCost >= 1 && diagonalCost <= 2)) {
      throw badNumber("diagonalCost", "a number from 1 to 2", diagonalCost);
    }
    this.diagonalCost = Math.round(diagonalCost * COST_PRECISION) / COST_PRECISION;
    this.#lattice = squareLattice(diagonals);
    this.directions = frozenPoints(
      this.#lattice.stepsAt(0, 0).map(({ dx, dy }) => (dx && dy ? [dx * Math.SQRT1_2, dy * Math.SQRT1_2] : [dx, dy])),
    );
    Object.freeze(this);
  }

  get lattice(): Lattice {
    return this.#lattice;
  }

  get corners(): readonly Vector[] {
    return CORNERS;
  }

  localCenter(x: number, y: number): Vector {
    return [x + 0.5, y + 0.5];
  }

  localCellAt(x: number, y: number): Cell {
    return this.index(Math.floor(x), Math.floor(y));
  }

  squaredDistance(a: Cell, b: Cell): number {
    const dx = (a % this.width) - (b % this.width);
    const dy = ((a / this.width) | 0) - ((b / this.width) | 0);
    return dx * dx + dy * dy;
  }
}

/** A grid of squares, `width` columns by `height` rows. */
export function squareGrid(width: number, height: number, options: SquareOptions = {}): SquareGrid {
  return checkPrecision(new Squares(width, height, options));
}
