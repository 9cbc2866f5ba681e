import { badNumber, flag, withKeys } from "../arguments.js";
import { roundCost } from "../exact-costs.js";
import { Geometry, squareTiling } from "../geometry.js";
import { BaseGrid, checkPrecision, directionsOf } from "./base.js";
import type { Point, SquareGrid, SquareOptions } from "./types.js";

export const SQUARE_KEYS = ["cellSize", "origin", "diagonals", "diagonalCost"];

export class Squares extends BaseGrid implements SquareGrid {
  readonly kind = "square";
  readonly diagonals: boolean;
  readonly diagonalCost: number;
  readonly directions: readonly Point[];
  readonly #geometry: Geometry;

  constructor(width: number, height: number, options: SquareOptions) {
    super(width, height, options);
    const { diagonals = true, diagonalCost = 1.41 } = options;
    this.diagonals = flag("diagonals", diagonals);
    if (typeof diagonalCost !== "number" || !(diagonalCost >= 1 && diagonalCost <= 2)) {
      throw badNumber("diagonalCost", "a number from 1 to 2", diagonalCost);
    }
    this.diagonalCost = roundCost(diagonalCost);
    this.#geometry = new Geometry(width, height, squareTiling(diagonals));
    this.directions = directionsOf(this.#geometry);
    Object.freeze(this);
  }

  get geometry(): Geometry {
    return this.#geometry;
  }
}

/** A grid of squares, `width` columns by `height` rows. */
export function squareGrid(width: number, height: number, options: SquareOptions = {}): SquareGrid {
  return checkPrecision(new Squares(width, height, withKeys("options", options, SQUARE_KEYS)));
}
