/** Arithmetic on two f64 in a v128: the x and y of one vector, or else one coordinate of two vectors. */

export function both(value: f64): v128 {
  return f64x2.splat(value);
}

export function plus(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

export function minus(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

export function product(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

export function times(lanes: v128, factor: f64): v128 {
  return product(lanes, both(factor));
}

// These take a v128 as the x and y of one vector.

export function xOf(vector: v128): f64 {
  return f64x2.extract_lane(vector, 0);
}

export function yOf(vector: v128): f64 {
  return f64x2.extract_lane(vector, 1);
}

export function dot(a: v128, b: v128): f64 {
  const products = product(a, b);
  return xOf(products) + yOf(products);
}

export function lengthOf(vector: v128): f64 {
  return sqrt(dot(vector, vector));
}

export function unit(vector: v128): v128 {
  return f64x2.div(vector, both(lengthOf(vector)));
}

export function isZero(vector: v128): bool {
  return i64x2.all_true(f64x2.eq(vector, both(0)));
}

// These take a v128 as one coordinate of two vectors.

/** The dot product of each of two vectors with another. */
export function dots(xs: v128, ys: v128, otherXs: v128, otherYs: v128): v128 {
  return plus(product(xs, otherXs), product(ys, otherYs));
}

/** Four f32: the lanes of `first`, then those of `second`. */
export function narrowed(first: v128, second: v128): v128 {
  return v128.shuffle<f32>(f32x4.demote_f64x2_zero(first), f32x4.demote_f64x2_zero(second), 0, 1, 4, 5);
}

/** The first two of four f32. */
export function firstHalf(floats: v128): v128 {
  return f64x2.promote_low_f32x4(floats);
}

export function secondHalf(floats: v128): v128 {
  return firstHalf(swapped(floats));
}

/** Lanes 2 and 3 of four, then 0 and 1. */
export function swapped(lanes: v128): v128 {
  return v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1);
}

/** Four integers, from whole numbers. Those past 32 bits wrap. */
export function asIntegers(first: v128, second: v128): v128 {
  // Adding 1.5 x 2^52 leaves a whole number in the low bits of a double.
  const shift = both(6755399441055744);
  return v128.shuffle<i32>(plus(first, shift), plus(second, shift), 0, 2, 4, 6);
}
