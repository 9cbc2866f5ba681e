import { Bitmap, MAX_WAVEFRONT_SIDE } from "../../constants/wasm-layout.js";
import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import type { Kernels } from "../../kernel/kernels.js";
import type { FieldKernel, Terrain } from "../../kernel/layers.js";
import type { WavefrontKernel } from "../../kernel/wavefront.js";
import { type SolvedRoute, startsToKeepOpen } from "../../routes/solved-route.js";
import type { Evaluator, LegField } from "./evaluator.js";

/** Where each cell's bit is in a bitmap. */
class CellBitmaps {
  readonly width: number;
  readonly height: number;
  readonly vectors: number;
  readonly #words: Int32Array;
  /** For each cell, its word times 32 plus its bit. */
  readonly #bitIndexes: Int32Array;

  constructor({ width, height, size }: Grid, words: Int32Array) {
    const vectors = Math.ceil(height / 4);
    this.width = width;
    this.height = height;
    this.vectors = vectors;
    this.#words = words;
    this.#bitIndexes = new Int32Array(size).map((_, cell) => {
      const y = Math.floor(cell / width);
      return 32 * (4 * (y % vectors) + Math.floor(y / vectors)) + (cell % width);
    });
  }

  flip(bitmap: number, cell: Cell): void {
    const bitIndex = this.#bitIndexes[cell];
    this.#words[bitmap + (bitIndex >> 5)] ^= 1 << bitIndex;
  }

  has(bitmap: number, cell: Cell): boolean {
    const bitIndex = this.#bitIndexes[cell];
    return ((this.#words[bitmap + (bitIndex >> 5)] >> bitIndex) & 1) !== 0;
  }

  /** The first cell of `bitmap` to the east, south, west or north of a cell that has such a neighbour. */
  neighborIn(bitmap: number, cell: Cell): Cell {
    const bitIndex = this.#bitIndexes[cell];
    const row = this.#words[bitmap + (bitIndex >> 5)];
    const south = cell + this.width;
    if (row & (2 << bitIndex)) return cell + 1;
    if (south < this.#bitIndexes.length && this.has(bitmap, south)) return south;
    return (row << 1) & (1 << bitIndex) ? cell - 1 : cell - this.width;
  }
}

class WavefrontField implements LegField {
  readonly distances: Float64Array;
  readonly #kernel: WavefrontKernel;
  readonly #bitmaps: CellBitmaps;
  readonly #firstBitmap: number;
  readonly #free: number;
  #startCount = 0;

  /** A field takes up `Bitmap.End` words from `firstBitmap`, and then two for each cell. */
  constructor(
    kernel: WavefrontKernel,
    bitmaps: CellBitmaps,
    firstBitmap: number,
    free: number,
    goals: readonly Cell[],
  ) {
    const { buffer, byteOffset } = kernel.words;
    this.distances = new Float64Array(
      buffer,
      byteOffset + 4 * (firstBitmap + Bitmap.End),
      bitmaps.width * bitmaps.height,
    );
    this.#kernel = kernel;
    this.#bitmaps = bitmaps;
    this.#firstBitmap = firstBitmap;
    this.#free = free;
    for (const goal of new Set(goals)) bitmaps.flip(firstBitmap + Bitmap.Goals, goal);
  }

  addStart(cell: Cell): void {
    // A start on a goal keeps its distance of 0, since no tower may cover a start.
    if (
      this.#bitmaps.has(this.#firstBitmap + Bitmap.Goals, cell) ||
      this.#bitmaps.has(this.#firstBitmap + Bitmap.Starts, cell)
    )
      return;
    this.#bitmaps.flip(this.#firstBitmap + Bitmap.Starts, cell);
    this.#startCount++;
  }

  solve(): boolean {
    const { vectors, width } = this.#bitmaps;
    const base = this.#kernel.words.byteOffset;
    const firstBitmap = base + 4 * this.#firstBitmap;
    return (
      this.#kernel.spread(
        firstBitmap,
        base + 4 * this.#free,
        vectors,
        width,
        this.#startCount,
        firstBitmap + 4 * Bitmap.End,
      ) !== 0
    );
  }

  next(cell: Cell): Cell {
    const bitmaps = this.#bitmaps;
    const fronts = this.#firstBitmap + Bitmap.Fronts;
    if (bitmaps.has(this.#firstBitmap + Bitmap.Goals, cell)) return NO_CELL;
    // The three fronts hold the cells by their distance modulo 3, so the way down is into the front before.
    const downhill = bitmaps.has(fronts, cell) ? 2 : bitmaps.has(fronts + Bitmap.Words, cell) ? 0 : 1;
    return bitmaps.neighborIn(fronts + downhill * Bitmap.Words, cell);
  }
}

/** Keeps an arrangement as a bit for each cell, and searches it with assembly/planner/wavefront.ts. */
export class BitmapEvaluator implements Evaluator {
  readonly #bitmaps: CellBitmaps;
  /** Each terrain's bitmap of free cells comes first in the kernel's words, in this order. */
  readonly #terrains: readonly Terrain[];
  readonly #fields = new Map<FieldKernel, WavefrontField>();

  /** Returns undefined unless the backend has the kernel, and the board is small, 4-way and has only steps that cost 1. */
  static of(kernels: Kernels, grid: Grid, routes: readonly SolvedRoute[]): BitmapEvaluator | undefined {
    const small = grid.kind === "square" && !grid.diagonals && Math.max(grid.width, grid.height) <= MAX_WAVEFRONT_SIDE;
    const isPlain = ({ bodySize, terrain, legs }: SolvedRoute): boolean =>
      bodySize === 1 && legs[0].field.mover.links.isPlanar && terrain.costs.every((cost) => cost === 1);
    const reserve = small && routes.every(isPlain) ? kernels.wavefront : undefined;
    return reserve && new BitmapEvaluator(reserve, grid, routes);
  }

  private constructor(reserve: (words: number) => WavefrontKernel, grid: Grid, routes: readonly SolvedRoute[]) {
    const terrains = [...new Set(routes.map(({ terrain }) => terrain))];
    const fieldCount = new Set(routes.flatMap(({ legs }) => legs.map(({ field }) => field))).size;
    const fieldWords = Bitmap.End + 4 * Math.ceil(grid.size / 2);
    const kernel = reserve(terrains.length * Bitmap.Words + fieldCount * fieldWords);
    this.#bitmaps = new CellBitmaps(grid, kernel.words);
    this.#terrains = terrains;
    this.#flip(Array.from({ length: grid.size }, (_, cell) => cell));
    for (const route of routes) {
      const { terrain, legs } = route;
      for (const [leg, { field, goals }] of legs.entries()) {
        const firstBitmap = terrains.length * Bitmap.Words + this.#fields.size * fieldWords;
        const view =
          this.#fields.get(field) ??
          new WavefrontField(kernel, this.#bitmaps, firstBitmap, terrains.indexOf(terrain) * Bitmap.Words, goals);
        this.#fields.set(field, view);
        for (const start of startsToKeepOpen(route, leg)) view.addStart(start);
      }
    }
  }

  build(footprint: readonly Cell[]): void {
    this.#flip(footprint);
  }

  clear(footprint: readonly Cell[]): void {
    this.#flip(footprint);
  }

  #flip(footprint: readonly Cell[]): void {
    const terrains = this.#terrains;
    for (let index = 0; index < terrains.length; index++) {
      const { blocked } = terrains[index];
      for (let at = 0; at < footprint.length; at++) {
        if (blocked[footprint[at]] === 0) this.#bitmaps.flip(index * Bitmap.Words, footprint[at]);
      }
    }
  }

  view(field: FieldKernel): LegField {
    return this.#fields.get(field) as WavefrontField;
  }
}
