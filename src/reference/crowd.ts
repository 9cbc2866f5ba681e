import { Shortlist } from "../core/shortlist.js";
import {
  COLUMN_TYPES,
  type CrowdColumns,
  type CrowdKernel,
  EnemyKinds,
  GONE,
  isFlight,
  NO_ENEMY,
  type PointMapping,
  Preference,
  SLOT_COLUMNS,
  StepState,
} from "../kernel/crowd.js";

/** The crowd's kernel in plain TypeScript. It has no index: a query looks at everyone. */
export class ReferenceCrowd implements CrowdKernel {
  readonly columns: CrowdColumns;
  readonly #mapping: PointMapping;
  // These are the positions of the indexed slots.
  readonly #x: Float64Array;
  readonly #y: Float64Array;
  #indexed = 0;

  constructor(mapping: PointMapping, capacity: number) {
    const arrays = Object.entries(COLUMN_TYPES).map(([name, Type]) => [name, new Type(capacity)]);
    this.columns = Object.fromEntries(arrays);
    this.#mapping = mapping;
    this.#x = new Float64Array(capacity);
    this.#y = new Float64Array(capacity);
  }

  travel(first: number, count: number, seconds: number): number {
    const { travelled, speed, stepLength, stepState, from, to, x, y, listed } = this.columns;
    const mapping = this.#mapping;
    let listedCount = 0;
    for (let row = 0, slot = first; row < count; row++, slot++) {
      travelled[slot] += speed[slot] * seconds;
      if (travelled[slot] >= stepLength[slot]) listed[listedCount++] = slot;
      const fraction = travelled[slot] / stepLength[slot];
      const startX = mapping.x(from[slot]);
      const startY = mapping.y(from[slot]);
      x[row] = startX + (mapping.x(to[slot]) - startX) * fraction;
      y[row] = startY + (mapping.y(to[slot]) - startY) * fraction;
    }
    for (let slot = first; slot < first + count; slot++) {
      if (stepState[slot] !== StepState.Stepping && travelled[slot] < stepLength[slot]) listed[listedCount++] = slot;
    }
    return listedCount;
  }

  closeGaps(first: number, count: number): number {
    const { legId, ids, x, y, listed } = this.columns;
    let kept = 0;
    for (let row = 0; row < count; row++) {
      if (legId[first + row] === GONE) continue;
      x[kept] = x[row];
      y[kept] = y[row];
      listed[kept++] = ids[first + row];
    }
    return kept;
  }

  repack(count: number): void {
    const { columns } = this;
    const survivors = [...Array(count).keys()].filter((slot) => columns.legId[slot] !== GONE);
    for (const name of SLOT_COLUMNS) {
      const column = columns[name];
      for (let kept = 0; kept < survivors.length; kept++) column[kept] = column[survivors[kept]];
    }
  }

  startIndex(count: number): void {
    this.#indexed = count;
  }

  indexBlock(first: number, count: number): void {
    this.#x.set(this.columns.x.subarray(0, count), first);
    this.#y.set(this.columns.y.subarray(0, count), first);
  }

  finishIndex(): void {}

  reindex(slot: number): boolean {
    this.#indexed = Math.max(this.#indexed, slot + 1);
    this.indexBlock(slot, 1);
    return true;
  }

  within(x: number, y: number, radius: number, kinds: EnemyKinds): number {
    const { ids, listed } = this.columns;
    let count = 0;
    this.#forEachWithin(x, y, radius, kinds, (slot) => {
      listed[count++] = ids[slot];
    });
    return count;
  }

  target(x: number, y: number, radius: number, kinds: EnemyKinds, prefer: Preference): number {
    const { ids } = this.columns;
    let best = NO_ENEMY;
    let lowest = Infinity;
    this.#forEachWithin(x, y, radius, kinds, (slot, squared) => {
      const score = this.#scoreOf(slot, squared, prefer);
      if (best === NO_ENEMY || score < lowest) {
        best = ids[slot];
        lowest = score;
      }
    });
    return best;
  }

  shortlist(x: number, y: number, radius: number, kinds: EnemyKinds, prefer: Preference, count: number): number {
    const { ids, listed } = this.columns;
    const shortlist = new Shortlist();
    shortlist.start(count);
    this.#forEachWithin(x, y, radius, kinds, (slot, squared) =>
      shortlist.offer(slot, this.#scoreOf(slot, squared, prefer)),
    );
    const best = shortlist.finish().map((slot) => ids[slot]);
    listed.set(best);
    return best.length;
  }

  /** The lowest score is the best. */
  #scoreOf(slot: number, squaredDistance: number, prefer: Preference): number {
    if (prefer === Preference.Nearest) return squaredDistance;
    return prefer === Preference.First ? this.#lengthLeft(slot) : -this.#lengthLeft(slot);
  }

  #lengthLeft(slot: number): number {
    const { stepLength, stepState, travelled, legId, lengthAfterStep } = this.columns;
    const length = stepLength[slot];
    if (length === 0) return lengthAfterStep[slot];
    const isDiagonal = length > 1 && stepState[slot] === StepState.Stepping && !isFlight(legId[slot]);
    const counted = isDiagonal ? this.#mapping.diagonalCost : length;
    return lengthAfterStep[slot] + (1 - travelled[slot] / length) * counted;
  }

  #forEachWithin(
    x: number,
    y: number,
    radius: number,
    kinds: EnemyKinds,
    visit: (slot: number, squared: number) => void,
  ) {
    const { legId } = this.columns;
    for (let slot = 0, count = this.#indexed; slot < count; slot++) {
      const dx = this.#x[slot] - x;
      const dy = this.#y[slot] - y;
      const squared = dx * dx + dy * dy;
      const kind = isFlight(legId[slot]) ? EnemyKinds.Flyers : EnemyKinds.Walkers;
      if (squared <= radius * radius && legId[slot] !== GONE && kinds & kind) visit(slot, squared);
    }
  }
}
