/** A vector on the plane is a v128 of two doubles: x, then y. */

export function xOf(vector: v128): f64 {
  return f64x2.extract_lane(vector, 0);
}

export function yOf(vector: v128): f64 {
  return f64x2.extract_lane(vector, 1);
}

export function plus(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

export function minus(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

export function both(value: f64): v128 {
  return f64x2.splat(value);
}

export function product(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

export function times(vector: v128, factor: f64): v128 {
  return f64x2.mul(vector, f64x2.splat(factor));
}

export function dot(a: v128, b: v128): f64 {
  const products = f64x2.mul(a, b);
  return xOf(products) + yOf(products);
}

export function lengthOf(vector: v128): f64 {
  return sqrt(dot(vector, vector));
}

export function unit(vector: v128): v128 {
  return f64x2.div(vector, f64x2.splat(lengthOf(vector)));
}

export function isZero(vector: v128): bool {
  return i64x2.all_true(f64x2.eq(vector, f64x2.splat(0)));
}

/** Four singles: the lanes of `first`, then those of `second`. */
export function narrowed(first: v128, second: v128): v128 {
  return v128.shuffle<f32>(f32x4.demote_f64x2_zero(first), f32x4.demote_f64x2_zero(second), 0, 1, 4, 5);
}
