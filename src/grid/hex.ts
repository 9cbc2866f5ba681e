import { integer, oneOf } from "../arguments.js";
import type { Cell } from "../cells.js";
import { BaseGrid, checkPrecision, frozenPoints, type Vector } from "./base.js";
import { evenShift, hexLattice, isPointy, type Lattice } from "./steps.js";
import type { HexGrid, HexLayout, HexOptions, Point } from "./types.js";

// A flat-topped grid is a pointy-topped one with x and y swapped, so the arithmetic is written once, in terms of
// "lines" (the rows or columns that shift) and a position "along" a line. Lengths are in cell sizes.

const LAYOUTS: readonly HexLayout[] = ["odd-r", "even-r", "odd-q", "even-q"];
/** From one line to the next: √3 / 2. */
export const PITCH = 0.8660254037844386;
/** From a centre to a corner: 1 / √3. */
export const RADIUS = 0.5773502691896258;

/** The cosine at each hour of a clock whose first hour points east. Sides and corners lie at alternate hours. */
const COSINES = [1, PITCH, 0.5, 0, -0.5, -PITCH, -1, -PITCH, -0.5, 0, 0.5, PITCH];

/** Six points around a circle, clockwise from an hour. */
function everyOtherHour(first: number, radius: number): Vector[] {
  const at = (hour: number): number => radius * COSINES[hour % 12];
  return [0, 2, 4, 6, 8, 10].map((hour) => [at(first + hour), at(first + hour + 9)]);
}

export class Hexagons extends BaseGrid implements HexGrid {
  readonly kind = "hex";
  readonly layout: HexLayout;
  readonly directions: readonly Point[];
  readonly #lattice: Lattice;
  readonly #pointy: boolean;
  readonly #even: 0 | 1;
  /** Where the first centre of an unshifted line lies. */
  readonly #firstCenter: number;

  constructor(width: number, height: number, options: HexOptions) {
    super(width, height, options);
    const { layout = "odd-r" } = options;
    this.layout = oneOf("layout", layout, LAYOUTS);
    this.#lattice = hexLattice(layout);
    this.#pointy = isPointy(layout);
    this.#even = evenShift(layout);
    // If the only line is a shifted one, the bounding box starts with it.
    this.#firstCenter = this.#even && (this.#pointy ? height : width) === 1 ? 0 : 0.5;
    this.directions = frozenPoints(everyOtherHour(this.#pointy ? 0 : 1, 1));
    Object.freeze(this);
  }

  get lattice(): Lattice {
    return this.#lattice;
  }

  get corners(): readonly Vector[] {
    return everyOtherHour(this.#pointy ? 9 : 8, RADIUS);
  }

  toAxial(cell: Cell): { readonly q: number; readonly r: number } {
    const { x, y } = this.coords(cell);
    return this.#pointy ? { q: x - this.#skew(y), r: y } : { q: x, r: y - this.#skew(x) };
  }

  fromAxial(q: number, r: number): Cell {
    integer("q", q);
    integer("r", r);
    return this.#pointy ? this.index(q + this.#skew(r), r) : this.index(q, r + this.#skew(q));
  }

  squaredDistance(a: Cell, b: Cell): number {
    const from = this.toAxial(a);
    const to = this.toAxial(b);
    const dq = to.q - from.q;
    const dr = to.r - from.r;
    return dq * dq + dq * dr + dr * dr;
  }

  localCenter(x: number, y: number): Vector {
    return this.#pointy ? [x + this.#lineStart(y), RADIUS + y * PITCH] : [RADIUS + x * PITCH, y + this.#lineStart(x)];
  }

  /** A hexagon holds the points nearest to its centre, and that is on one of the two lines around the point. */
  localCellAt(x: number, y: number): Cell {
    const along = this.#pointy ? x : y;
    const across = (this.#pointy ? y : x) - RADIUS;
    const before = Math.floor(across / PITCH);
    const line = this.#miss(before, along, across) < this.#miss(before + 1, along, across) ? before : before + 1;
    const place = Math.round(along - this.#lineStart(line));
    return this.#pointy ? this.index(place, line) : this.index(line, place);
  }

  /** The square of the distance to the nearest centre on a line. */
  #miss(line: number, along: number, across: number): number {
    const place = along - this.#lineStart(line);
    const offAlong = place - Math.round(place);
    const offAcross = across - line * PITCH;
    return offAlong * offAlong + offAcross * offAcross;
  }

  #lineStart(line: number): number {
    return this.#firstCenter + ((line + this.#even) & 1) / 2;
  }

  /** How far offset coordinates have drifted from axial ones by this line. */
  #skew(line: number): number {
    return Math.floor((line + this.#even) / 2);
  }
}

/** A grid of hexagons in offset coordinates, `width` columns by `height` rows. */
export function hexGrid(width: number, height: number, options: HexOptions = {}): HexGrid {
  return checkPrecision(new Hexagons(width, height, options));
}
