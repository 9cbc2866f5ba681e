/**
 * An arena never grows, and so has no room for steering's caches and hordes. Those lie in an annex: a second memory,
 * which may grow, since nobody keeps a view of it. A module can see only one memory, so there are two modules.
 *
 *     arena   | ... | terrain | mover | field | ... |  ◄──  the main module
 *                                                               ▲ calls
 *     annex   | tables | a field's notes | horde | ... |  ◄──  the steering module, an instance for each field
 */

import type { HordeArrays, HordeFrame, Stage, SteeringKernel } from "../src/kernel/steering.js";
import type { Arena } from "./arena.js";
import { MODULE_TEXT as STEERING_TEXT } from "./embedded/steering.js";
import type { Address, WasmBuild } from "./exports.js";
import { WasmField } from "./field.js";
import { topologyOf } from "./layers.js";
import { unpack } from "./unpack.js";

const PAGE_BYTES = 2 ** 16;
/** The module's static data, which is constant or outlives no call, lies below this. */
const TABLES_BYTES = 16384;
// As assembly/steering/layout.ts divides them.
const FIELD_FIXED_BYTES = 256;
const BYTES_PER_CELL = 28;
/** In assembly/steering/horde/: its agents (52), buckets (52, and up to 16 of the table) and spacing (16). */
const BYTES_PER_AGENT = 136;
const HORDE_FIXED_BYTES = 4096;

/** What assembly/steering/index.ts exports. */
interface Exports {
  forget(): void;
  steerX(x: number, y: number): number;
  steerY(): number;
  moveHorde(room: Address, roomBytes: number, count: number, ...frame: (number | boolean)[]): number;
}

type Instantiate = NonNullable<WasmBuild["instantiateSteering"]>;

/** A horde's room starts with three columns of doubles, of an even length, and then the list of arrivals. */
function columnBytes(count: number): number {
  return 16 * Math.ceil(count / 2);
}

function hordeBytes(count: number): number {
  return HORDE_FIXED_BYTES + BYTES_PER_AGENT * count;
}

/** The collector frees it with its arena. */
class Annex {
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  #nextFree: Address = TABLES_BYTES;
  #hordeRoom: Address = 0;
  #hordeCapacity = -1;

  /** Room that is all 0. */
  allocate(bytes: number, purpose: string): Address {
    const start = this.#nextFree;
    const end = start + 64 * Math.ceil(bytes / 64);
    try {
      this.memory.grow(Math.ceil(end / PAGE_BYTES) - this.memory.buffer.byteLength / PAGE_BYTES);
    } catch (cause) {
      throw new RangeError(`no WebAssembly memory is available for ${purpose}`, { cause });
    }
    this.#nextFree = end;
    return start;
  }

  /** Nothing in it outlives a call, so the fields share it. */
  roomForHorde(count: number): Address {
    if (count > this.#hordeCapacity) {
      const capacity = 2 ** (32 - Math.clz32(Math.max(count, 256) - 1));
      this.#hordeRoom = this.allocate(hordeBytes(capacity), `${count} agents`);
      this.#hordeCapacity = capacity;
    }
    return this.#hordeRoom;
  }
}

class WasmSteering implements SteeringKernel {
  readonly #annex: Annex;
  readonly #exports: Exports;

  constructor(instantiate: Instantiate, annex: Annex, field: WasmField, { grid, geometry, middle, wayBack }: Stage) {
    const room = annex.allocate(FIELD_FIXED_BYTES + BYTES_PER_CELL * grid.size, `steering on ${grid.size} cells`);
    const normals = grid.directions.slice(0, geometry.sides).flatMap(({ x, y }) => [x, y]);
    new Float64Array(annex.memory.buffer, room).set(normals);
    const { next, distanceAt, costAt, bodyFits, crossingCost, traceLine } = field.arena.exports;
    const host = {
      ...{ next, distanceAt, costAt, bodyFits, crossingCost, traceLine },
      WIDTH: grid.width,
      HEIGHT: grid.height,
      TOPOLOGY: topologyOf(grid),
      FIRST_X: geometry.firstX,
      FIRST_Y: geometry.firstY,
      PITCH_X: geometry.pitchX,
      PITCH_Y: geometry.pitchY,
      SHIFT_X: geometry.shiftX,
      SHIFT_Y: geometry.shiftY,
      ORIGIN_X: grid.origin.x,
      ORIGIN_Y: grid.origin.y,
      CELL_SIZE: grid.cellSize,
      MIDDLE: middle,
      ROOM: room,
      FIELD: field.address,
      cellToRegain: wayBack,
    };
    this.#annex = annex;
    this.#exports = instantiate({ env: { memory: annex.memory }, host }) as unknown as Exports;
  }

  forget(): void {
    this.#exports.forget();
  }

  steer(x: number, y: number, out: { x: number; y: number }): void {
    const headingX = this.#exports.steerX(x, y);
    const headingY = this.#exports.steerY();
    out.x = headingX;
    out.y = headingY;
  }

  arraysFor(count: number): HordeArrays {
    const room = this.#annex.roomForHorde(count);
    const { buffer } = this.#annex.memory;
    const column = (index: number): Float64Array => new Float64Array(buffer, room + index * columnBytes(count), count);
    return { x: column(0), y: column(1), speed: column(2) };
  }

  move({ x }: HordeArrays, frame: HordeFrame): number[] {
    const { isSingleX, isSingleY, seconds, toDiameters, push, squeeze, disregard } = frame;
    const settings = [isSingleX, isSingleY, seconds, toDiameters, push, squeeze, disregard];
    const arrived = this.#exports.moveHorde(x.byteOffset, hordeBytes(x.length), x.length, ...settings);
    return [...new Int32Array(x.buffer, x.byteOffset + 3 * columnBytes(x.length), arrived)];
  }
}

let releaseModule: WebAssembly.Module | undefined;

/** Compiles the release build of the steering module on first use. Undefined on a host that cannot compile bytes. */
function releaseInstantiate(): Instantiate | undefined {
  try {
    const module = (releaseModule ??= new WebAssembly.Module(unpack(STEERING_TEXT)));
    return (imports) => new WebAssembly.Instance(module, imports).exports;
  } catch {
    return undefined;
  }
}

const annexes = new WeakMap<Arena, Annex>();

/** Undefined for a field of the reference, and on a host that cannot compile bytes or has no memory left. */
export function wasmSteering(stage: Stage): SteeringKernel | undefined {
  const { field } = stage;
  if (!(field instanceof WasmField)) return undefined;
  const instantiate = field.arena.build.instantiateSteering ?? releaseInstantiate();
  if (!instantiate) return undefined;
  try {
    const annex = annexes.get(field.arena) ?? new Annex();
    annexes.set(field.arena, annex);
    return new WasmSteering(instantiate, annex, field, stage);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
