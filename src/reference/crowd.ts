import {
  COLUMN_TYPES,
  type Columns,
  type CrowdKernel,
  GONE,
  type Kinds,
  type PointMapping,
  Prefer,
} from "../kernel/crowd.js";

/** The crowd's kernel in plain TypeScript. It has no index: a query looks at everyone. */
export class ReferenceCrowd implements CrowdKernel {
  readonly columns: Columns;
  readonly #mapping: PointMapping;
  #indexed = 0;

  constructor(mapping: PointMapping, capacity: number) {
    const arrays = Object.entries(COLUMN_TYPES).map(([name, Type]) => [name, new Type(capacity)]);
    this.columns = Object.fromEntries(arrays);
    this.#mapping = mapping;
  }

  travel(first: number, count: number, seconds: number): number {
    const { travelled, speed, span, from, to, x, y, listed } = this.columns;
    const mapping = this.#mapping;
    let finished = 0;
    for (let row = 0, slot = first; row < count; row++, slot++) {
      travelled[slot] += speed[slot] * seconds;
      if (travelled[slot] >= span[slot]) listed[finished++] = slot;
      const fraction = travelled[slot] / span[slot];
      const startX = mapping.x(from[slot]);
      const startY = mapping.y(from[slot]);
      x[row] = startX + (mapping.x(to[slot]) - startX) * fraction;
      y[row] = startY + (mapping.y(to[slot]) - startY) * fraction;
    }
    return finished;
  }

  closeGaps(first: number, count: number): number {
    const { way, ids, x, y, listed } = this.columns;
    let kept = 0;
    for (let row = 0; row < count; row++) {
      if (way[first + row] === GONE) continue;
      x[kept] = x[row];
      y[kept] = y[row];
      listed[kept++] = ids[first + row];
    }
    return kept;
  }

  index(count: number): void {
    this.#indexed = count;
  }

  reindex(slot: number): boolean {
    this.#indexed = Math.max(this.#indexed, slot + 1);
    return true;
  }

  within(x: number, y: number, radius: number, kinds: Kinds): number {
    const { ids, listed } = this.columns;
    let count = 0;
    this.#forEachWithin(x, y, radius, kinds, (slot) => {
      listed[count++] = ids[slot];
    });
    return count;
  }

  target(x: number, y: number, radius: number, kinds: Kinds, prefer: Prefer): number {
    const { ids, remaining } = this.columns;
    let best = 0;
    let lowest = Infinity;
    this.#forEachWithin(x, y, radius, kinds, (slot, squared) => {
      const score = prefer === Prefer.Nearest ? squared : prefer === Prefer.First ? remaining[slot] : -remaining[slot];
      if (best === 0 || score < lowest) {
        best = ids[slot];
        lowest = score;
      }
    });
    return best;
  }

  #forEachWithin(x: number, y: number, radius: number, kinds: Kinds, visit: (slot: number, squared: number) => void) {
    const { x: xs, y: ys, way } = this.columns;
    for (let slot = 0, count = this.#indexed; slot < count; slot++) {
      const dx = xs[slot] - x;
      const dy = ys[slot] - y;
      const squared = dx * dx + dy * dy;
      if (squared <= radius * radius && way[slot] !== GONE && kinds & (1 << (way[slot] & 1))) visit(slot, squared);
    }
  }
}
