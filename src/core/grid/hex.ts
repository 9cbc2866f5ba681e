import { integer, oneOf, withKeys } from "../arguments.js";
import { type Cell, refuseSurplus } from "../cells.js";
import { Geometry, hexTiling } from "../geometry.js";
import { BaseGrid, checkPrecision, directionsOf } from "./base.js";
import { evenShift, isPointy } from "./steps.js";
import type { HexGrid, HexLayout, HexOptions, Point } from "./types.js";

const HEX_KEYS = ["cellSize", "origin", "layout"];
const LAYOUTS: readonly HexLayout[] = ["odd-r", "even-r", "odd-q", "even-q"];

export class Hexagons extends BaseGrid implements HexGrid {
  readonly kind = "hex";
  readonly layout: HexLayout;
  readonly directions: readonly Point[];
  readonly #geometry: Geometry;
  readonly #pointy: boolean;
  readonly #even: 0 | 1;

  constructor(width: number, height: number, options: HexOptions) {
    super(width, height, options);
    const { layout = "odd-r" } = options;
    this.layout = oneOf("layout", layout, LAYOUTS);
    this.#geometry = new Geometry(width, height, hexTiling(layout, width, height));
    this.#pointy = isPointy(layout);
    this.#even = evenShift(layout);
    this.directions = directionsOf(this.#geometry);
    Object.freeze(this);
  }

  get geometry(): Geometry {
    return this.#geometry;
  }

  toAxial(cell: Cell, surplus?: unknown, list?: unknown): { readonly q: number; readonly r: number } {
    refuseSurplus("toAxial", surplus, list);
    const { x, y } = this.coords(cell);
    return this.#pointy ? { q: x - this.#skew(y), r: y } : { q: x, r: y - this.#skew(x) };
  }

  fromAxial(q: number, r: number): Cell {
    integer("q", q);
    integer("r", r);
    return this.#pointy ? this.#geometry.cell(q + this.#skew(r), r) : this.#geometry.cell(q, r + this.#skew(q));
  }

  /** How far offset coordinates have drifted from axial ones by this row of pointy hexagons, or column of flat ones. */
  #skew(line: number): number {
    return Math.floor((line + this.#even) / 2);
  }
}

/** A grid of hexagons in offset coordinates, `width` columns by `height` rows. */
export function hexGrid(width: number, height: number, options: HexOptions = {}): HexGrid {
  return checkPrecision(new Hexagons(width, height, withKeys("options", options, HEX_KEYS)));
}
