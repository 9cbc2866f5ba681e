/** A pointer that reads as an array. It has no length and no checks: `span[i]` compiles to one load. */
@unmanaged
export class Span<T> {
  [key: number]: T;

  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(this.addressOf(index));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(this.addressOf(index), value);
  }

  /** The same memory from `index` on. */
  @inline
  from(index: i32): Span<T> {
    return changetype<Span<T>>(this.addressOf(index));
  }

  @inline
  addressOf(index: i32): usize {
    return changetype<usize>(this) + ((index as usize) << alignof<T>());
  }
}

export function spanAt<T>(address: usize): Span<T> {
  return changetype<Span<T>>(address);
}

/** Rounds up to whole cache lines, and adds one, so that a SIMD access may run past the end of an array. */
export function padded(bytes: usize): usize {
  return (bytes + 127) & ~63;
}
