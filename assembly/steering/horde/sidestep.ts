/**
 * Two agents of different guides or legs that meet head-on neither brake nor push each other back, which would jam their columns.
 * Each steps aside instead. Both favour their right, so the columns part into two files:
 *
 *                 ↑
 *         a ──►  ◄── b          An agent at rest faces whoever comes, and so makes way. Were it pushed along, it would
 *         ↓                     plug the other's goal.
 *
 * An agent steps round one that holds its ground in the same way. Were it pushed back, the notch between two would catch it.
 */

import { HEAD_ON_COSINE, KEEP_RIGHT_SINE } from "../../../src/constants/steering";

/** The last sidesteps that were found, for four pairs at once. */
export class Sidesteps {
  /** A lane has all bits set if its pair meets head-on. */
  static areTaken: v128;
  /** The vectors along which the agent steps, each as long as its gap. */
  static xs: v128;
  static ys: v128;

  /** Every argument is four f32. `dx`, `dy` lead from the other to the agent, and `gap` is their length. */
  @inline
  static find(headingX: v128, headingY: v128, otherX: v128, otherY: v128, dx: v128, dy: v128, gap: v128): void {
    const zero = f32x4.splat(0);
    const isAtRest = f32x4.eq(v128.or(headingX, headingY), zero);
    const otherIsAtRest = f32x4.eq(v128.or(otherX, otherY), zero);
    const facingX = v128.bitselect(f32x4.neg(otherX), headingX, isAtRest);
    const facingY = v128.bitselect(f32x4.neg(otherY), headingY, isAtRest);
    const cosine = f32x4.add(
      f32x4.mul(facingX, v128.bitselect(f32x4.neg(headingX), otherX, otherIsAtRest)),
      f32x4.mul(facingY, v128.bitselect(f32x4.neg(headingY), otherY, otherIsAtRest)),
    );
    const isAhead = f32x4.lt(f32x4.add(f32x4.mul(dx, facingX), f32x4.mul(dy, facingY)), zero);
    Sidesteps.areTaken = v128.and(f32x4.lt(cosine, f32x4.splat(HEAD_ON_COSINE as f32)), isAhead);
    const otherToRight = f32x4.sub(f32x4.mul(dx, facingY), f32x4.mul(dy, facingX));
    const sine = v128.andnot(f32x4.splat(KEEP_RIGHT_SINE as f32), v128.or(isAtRest, otherIsAtRest));
    const stepsLeft = f32x4.gt(otherToRight, f32x4.mul(sine, gap));
    const toRight = v128.bitselect(f32x4.neg(gap), gap, stepsLeft);
    Sidesteps.xs = f32x4.mul(f32x4.neg(facingY), toRight);
    Sidesteps.ys = f32x4.mul(facingX, toRight);
  }
}
