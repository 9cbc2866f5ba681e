import { CutOffWord, NO_LOG, SOLVED_AFRESH } from "../src/constants/wasm-layout.js";
import type { Cell } from "../src/core/cells.js";
import type { Solver } from "../src/kernel/kernels.js";
import type {
  CutOffCells,
  DetourCosts,
  FieldKernel,
  RepairListener,
  TowerKind,
  TrialTower,
  Walks,
} from "../src/kernel/layers.js";
import type { Arena } from "./arena.js";
import type { Address, Exports } from "./exports.js";
import type { WasmMover } from "./layers.js";
import { readWalks } from "./walks.js";

const NO_TRIAL: TrialTower = { footprint: [], strength: 0 };

/** A field in linear memory. Each method passes its arguments in, calls the kernel, and copies the result out. */
export class WasmField implements FieldKernel {
  readonly mover: WasmMover;
  readonly distances: Float64Array;
  readonly arena: Arena;
  readonly address: Address;
  revision = 0;
  onRepairForCrowd: RepairListener | undefined;
  onRepairForSteering: RepairListener | undefined;
  readonly #kernels: Exports;
  #hasGoalCosts = false;
  #goalCostsByCell: Address | undefined;

  constructor(address: Address, mover: WasmMover, solver: Solver, maxCost: number) {
    const { arena } = mover;
    arena.exports.initField(address, mover.address, Number(solver === "scan"), maxCost);
    this.mover = mover;
    this.distances = new Float64Array(
      arena.bytes.buffer,
      arena.exports.distancesOf(address) >>> 0,
      mover.blocked.length,
    );
    this.arena = arena;
    this.address = address;
    this.#kernels = arena.exports;
  }

  setGoals(goals: readonly Cell[], costs?: Float64Array): void {
    const { arena } = this;
    this.#kernels.setGoals(this.address, arena.input, arena.pass(goals));
    this.#hasGoalCosts = costs !== undefined;
    if (costs === undefined) return;
    this.#goalCostsByCell ??= arena.allocateForGoalCosts(this.distances.byteLength);
    arena.doubles.set(costs, arena.output >> 3);
    this.#kernels.setGoalCosts(this.address, arena.input, arena.output, this.#goalCostsByCell);
  }

  solve(): void {
    this.revision++;
    this.#kernels.solveField(this.address);
  }

  repair(cells: ArrayLike<Cell>, expected = 0): void {
    this.revision++;
    const { arena } = this;
    const log = this.onRepairForCrowd || this.onRepairForSteering ? arena.output : NO_LOG;
    const logged = this.#kernels.repair(this.address, arena.input, arena.pass(cells), expected, log);
    if (logged === SOLVED_AFRESH || log === NO_LOG) return;
    const changed = arena.readPath(logged);
    this.onRepairForCrowd?.(cells, changed);
    this.onRepairForSteering?.(cells, changed);
  }

  direction(cell: Cell): number {
    return this.#kernels.directionFrom(this.address, cell);
  }

  endsWalk(cell: Cell): boolean {
    return this.#hasGoalCosts ? this.#kernels.endsWalk(this.address, cell) !== 0 : this.distances[cell] === 0;
  }

  next(cell: Cell): Cell {
    return this.#kernels.next(this.address, cell);
  }

  path(from: Cell): Cell[] {
    return this.arena.readPath(this.#kernels.walk(this.address, from, this.arena.output));
  }

  waypoints(from: Cell): Cell[] {
    const { output } = this.arena;
    return this.arena.readPath(this.#kernels.mergeRuns(output, this.#kernels.walk(this.address, from, output)));
  }

  flow(out: Uint8Array): void {
    const { bytes, output } = this.arena;
    this.#kernels.flow(this.address, output);
    out.set(bytes.subarray(output, output + out.length));
  }

  reaches(cells: ArrayLike<Cell>, goals?: readonly Cell[]): boolean {
    const { arena } = this;
    if (goals) {
      this.#kernels.initField(arena.output, this.mover.address, 0, Infinity);
      this.#kernels.setGoals(arena.output, arena.input, arena.pass(goals));
    }
    return this.#kernels.reaches(goals ? arena.output : this.address, arena.input, arena.pass(cells)) !== 0;
  }

  cutOffBy(footprint: readonly Cell[]): CutOffCells | undefined {
    const { bytes, words, input, output } = this.arena;
    this.#kernels.cutOffBy(this.address, input, this.arena.pass(footprint), output);
    const header = output >> 2;
    const length = words[header + CutOffWord.ByteCount];
    if (length === 0) return undefined;
    const bits = output + 4 * CutOffWord.Bits;
    return {
      first: words[header + CutOffWord.FirstCell],
      bits: bytes.slice(bits, bits + length),
      tookFlood: words[header + CutOffWord.TookFlood] !== 0,
    };
  }

  dominators(nextInGroup: Int32Array): Int32Array {
    const { words, input, output } = this.arena;
    words.set(nextInGroup, input >> 2);
    this.#kernels.findDominators(this.address, input, output);
    return words.slice(output >> 2, (output >> 2) + this.distances.length);
  }

  walks(starts: readonly Cell[], { footprint, strength } = NO_TRIAL): Walks {
    const { arena } = this;
    const count = arena.pass(starts, arena.pass(footprint));
    return readWalks(
      arena,
      count,
      this.#kernels.listWalks(this.address, arena.input, footprint.length, strength, count, arena.output),
    );
  }

  detours(start: Cell, allowed: Uint8Array, { width, height, offsets = [], strength }: TowerKind): DetourCosts {
    const { bytes, words, doubles, input, output } = this.arena;
    bytes.set(allowed, input);
    words.set(offsets, output >> 2);
    const count = this.#kernels.listDetours(
      this.address,
      start,
      input,
      width,
      height,
      offsets.length,
      strength,
      output,
    );
    const costs = (output >> 3) + ((count + 1) >> 1);
    return { anchors: words.slice(output >> 2, (output >> 2) + count), costs: doubles.slice(costs, costs + count) };
  }
}
