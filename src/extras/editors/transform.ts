import type { Point } from "../../core/grid/types.js";

export const ZERO: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const lengthOf = (vector: Point): number => Math.sqrt(dot(vector, vector));
/** A quarter turn clockwise, since y points down. */
export const perpendicular = ({ x, y }: Point): Point => ({ x: -y, y: x });

/** An affine map of the plane, given by where it takes the two unit vectors and the origin. */
export class Transform {
  constructor(
    readonly xAxis: Point,
    readonly yAxis: Point,
    readonly origin: Point = ZERO,
  ) {}

  static scale(x: number, y: number, origin = ZERO): Transform {
    return new Transform({ x, y: 0 }, { x: 0, y }, origin);
  }

  /** The rotation is clockwise, since y points down. */
  static rotation(degrees: number, origin: Point): Transform {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    return new Transform({ x: cos, y: sin }, { x: -sin, y: cos }, origin);
  }

  /** This transform without its translation, for vectors. */
  get linear(): Transform {
    return new Transform(this.xAxis, this.yAxis);
  }

  apply({ x, y }: Point): Point {
    const { xAxis, yAxis, origin } = this;
    return { x: x * xAxis.x + y * yAxis.x + origin.x, y: x * xAxis.y + y * yAxis.y + origin.y };
  }

  applyInverse(point: Point): Point {
    const { xAxis, yAxis } = this;
    const { x, y } = minus(point, this.origin);
    const determinant = xAxis.x * yAxis.y - xAxis.y * yAxis.x;
    // Adding 0 turns -0 into 0.
    return { x: (x * yAxis.y - y * yAxis.x) / determinant + 0, y: (y * xAxis.x - x * xAxis.y) / determinant + 0 };
  }

  /** The composition that applies `first`, and then this transform. */
  after(first: Transform): Transform {
    const { linear } = this;
    return new Transform(linear.apply(first.xAxis), linear.apply(first.yAxis), this.apply(first.origin));
  }
}

export const IDENTITY = /* @__PURE__ */ Transform.scale(1, 1);
