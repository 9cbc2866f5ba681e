export interface Random {
  below(count: number): number;
  pick<T>(items: ArrayLike<T>): T;
}

/** A linear congruential generator, of which only the high bits are used. The same seed gives the same choices. */
export function seeded(seed: number): Random {
  let state = seed;
  const below = (count: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

export function times<T>(count: number, make: () => T): T[] {
  return Array.from({ length: count }, make);
}
