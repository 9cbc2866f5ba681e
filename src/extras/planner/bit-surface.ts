import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import type { Kernels } from "../../kernel/kernels.js";
import type { FieldKernel, Terrain } from "../../kernel/layers.js";
import type { WavefrontKernel } from "../../kernel/wavefront.js";
import type { SolvedRoute } from "../../routes/solved-route.js";
import type { LegField, Surface } from "./surface.js";

// As in assembly/planner/wavefront.ts, but in words.
const MOST_ROWS = 32;
const PLANE = 36;
const GOALS = 0;
const STARTS = PLANE;
const RINGS = 3 * PLANE;
const PLANES = 6 * PLANE;

/** Where each cell's bit is in a plane. */
class Bits {
  readonly width: number;
  readonly height: number;
  readonly vectors: number;
  readonly #words: Int32Array;
  /** For each cell, its word times 32 plus its bit. */
  readonly #places: Int32Array;

  constructor({ width, height, size }: Grid, words: Int32Array) {
    const vectors = Math.ceil(height / 4);
    this.width = width;
    this.height = height;
    this.vectors = vectors;
    this.#words = words;
    this.#places = new Int32Array(size).map((_, cell) => {
      const y = Math.floor(cell / width);
      return 32 * (4 * (y % vectors) + Math.floor(y / vectors)) + (cell % width);
    });
  }

  flip(plane: number, cell: Cell): void {
    const place = this.#places[cell];
    this.#words[plane + (place >> 5)] ^= 1 << place;
  }

  has(plane: number, cell: Cell): boolean {
    const place = this.#places[cell];
    return ((this.#words[plane + (place >> 5)] >> place) & 1) !== 0;
  }

  /** The first cell of `plane` to the east, south, west or north of one that has such a neighbour. */
  neighborIn(plane: number, cell: Cell): Cell {
    const place = this.#places[cell];
    const row = this.#words[plane + (place >> 5)];
    const south = cell + this.width;
    if (row & (2 << place)) return cell + 1;
    if (south < this.#places.length && this.has(plane, south)) return south;
    return (row << 1) & (1 << place) ? cell - 1 : cell - this.width;
  }
}

class WaveField implements LegField {
  readonly distances: Float64Array;
  readonly #room: WavefrontKernel;
  readonly #bits: Bits;
  readonly #planes: number;
  readonly #free: number;
  #startCount = 0;

  /** It takes up `PLANES` words from `planes`, and then two for each cell. */
  constructor(room: WavefrontKernel, bits: Bits, planes: number, free: number, goals: readonly Cell[]) {
    const { buffer, byteOffset } = room.words;
    this.distances = new Float64Array(buffer, byteOffset + 4 * (planes + PLANES), bits.width * bits.height);
    this.#room = room;
    this.#bits = bits;
    this.#planes = planes;
    this.#free = free;
    for (const goal of new Set(goals)) bits.flip(planes + GOALS, goal);
  }

  addStart(cell: Cell): void {
    // One on a goal keeps its distance of 0, since no tower may cover a start.
    if (this.#bits.has(this.#planes + GOALS, cell) || this.#bits.has(this.#planes + STARTS, cell)) return;
    this.#bits.flip(this.#planes + STARTS, cell);
    this.#startCount++;
  }

  solve(): boolean {
    const { vectors, width } = this.#bits;
    const base = this.#room.words.byteOffset;
    const planes = base + 4 * this.#planes;
    return (
      this.#room.spread(planes, base + 4 * this.#free, vectors, width, this.#startCount, planes + 4 * PLANES) !== 0
    );
  }

  next(cell: Cell): Cell {
    const bits = this.#bits;
    const rings = this.#planes + RINGS;
    if (bits.has(this.#planes + GOALS, cell)) return NO_CELL;
    const downhill = bits.has(rings, cell) ? 2 : bits.has(rings + PLANE, cell) ? 0 : 1;
    return bits.neighborIn(rings + downhill * PLANE, cell);
  }
}

/** Keeps a layout as a bit for each cell, and searches it with assembly/planner/wavefront.ts. */
export class BitSurface implements Surface {
  readonly #bits: Bits;
  /** Each terrain's plane of free cells comes first in the room, in this order. */
  readonly #terrains: readonly Terrain[];
  readonly #fields = new Map<FieldKernel, WaveField>();

  /** Undefined unless the backend has the kernel, and the board is small, 4-way and has only steps that cost 1. */
  static of(kernels: Kernels, grid: Grid, courses: readonly SolvedRoute[]): BitSurface | undefined {
    const small = grid.kind === "square" && !grid.diagonals && Math.max(grid.width, grid.height) <= MOST_ROWS;
    const isPlain = ({ bodySize, terrain }: SolvedRoute): boolean =>
      bodySize === 1 && terrain.costs.every((cost) => cost === 1);
    const reserve = small && courses.every(isPlain) ? kernels.wavefront : undefined;
    return reserve && new BitSurface(reserve, grid, courses);
  }

  private constructor(reserve: (words: number) => WavefrontKernel, grid: Grid, courses: readonly SolvedRoute[]) {
    const terrains = [...new Set(courses.map(({ terrain }) => terrain))];
    const fieldCount = new Set(courses.flatMap(({ legs }) => legs.map(({ field }) => field))).size;
    const fieldWords = PLANES + 4 * Math.ceil(grid.size / 2);
    const room = reserve(terrains.length * PLANE + fieldCount * fieldWords);
    this.#bits = new Bits(grid, room.words);
    this.#terrains = terrains;
    this.toggle(Array.from({ length: grid.size }, (_, cell) => cell));
    for (const { terrain, legs } of courses) {
      for (const { field, goals, starts } of legs) {
        const planes = terrains.length * PLANE + this.#fields.size * fieldWords;
        const wave =
          this.#fields.get(field) ?? new WaveField(room, this.#bits, planes, terrains.indexOf(terrain) * PLANE, goals);
        this.#fields.set(field, wave);
        for (const start of starts) wave.addStart(start);
      }
    }
  }

  toggle(footprint: readonly Cell[]): void {
    const terrains = this.#terrains;
    for (let index = 0; index < terrains.length; index++) {
      const { blocked } = terrains[index];
      for (let at = 0; at < footprint.length; at++) {
        if (blocked[footprint[at]] === 0) this.#bits.flip(index * PLANE, footprint[at]);
      }
    }
  }

  view(field: FieldKernel): LegField {
    return this.#fields.get(field) as WaveField;
  }
}
