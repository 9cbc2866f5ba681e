/**
 * An arena never grows, and so has no room for steering's caches and hordes. Those lie in a second memory, which may
 * grow, since no user has a view of it. A module can see only one memory, so steering is a module of its own, with an
 * instance for each field, and reads the field by calls to the arena's instance of the main module.
 *
 *     arena             | ... | terrain | mover | field | ... |                ◄──  main module
 *                                                                                       ▲ calls
 *     steering memory   | static data | an instance's data | horde | ... |     ◄──  steering module
 */

import type { AgentArrays, MoveSettings, SteeringKernel, SteeringSetup } from "../src/kernel/steering.js";
import type { Arena } from "./arena.js";
import { MODULE_TEXT as STEERING_TEXT } from "./embedded/steering.js";
import type { Address, WasmBuild } from "./exports.js";
import { WasmField } from "./field.js";
import { topologyOf } from "./layers.js";
import { unpack } from "./unpack.js";

const PAGE_BYTES = 2 ** 16;
// As in assembly/steering/layout.ts.
const STATIC_DATA_BYTES = 16384;
const NORMALS_OFFSET = 16;
const INSTANCE_FIXED_BYTES = 256;
const BYTES_PER_CELL = 28;
/** In assembly/steering/horde/: its arrays (52), spatial hash (52, and up to 16 of the table) and contacts (16). */
const BYTES_PER_AGENT = 136;
const HORDE_FIXED_BYTES = 4096;

/** What assembly/steering/index.ts exports. */
interface SteeringExports {
  clearCache(): void;
  steer(x: number, y: number): void;
  moveAgents(room: Address, roomBytes: number, count: number, ...settings: (number | boolean)[]): number;
}

type Instantiate = NonNullable<WasmBuild["instantiateSteering"]>;

/** A horde's room starts with three columns of doubles, of an even length, and then the list of arrivals. */
function columnBytes(count: number): number {
  return 16 * Math.ceil(count / 2);
}

function hordeBytes(count: number): number {
  return HORDE_FIXED_BYTES + BYTES_PER_AGENT * count;
}

/** The second memory of one arena. The collector frees the two together. */
class SteeringMemory {
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  /** All of the memory. Growing detaches a view, so `allocate` makes this anew. */
  doubles = new Float64Array(this.memory.buffer);
  #nextFree: Address = STATIC_DATA_BYTES;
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
    this.doubles = new Float64Array(this.memory.buffer);
    this.#nextFree = end;
    return start;
  }

  /** Nothing in a horde's room outlives a call, so the fields share one. */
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
  readonly #memory: SteeringMemory;
  readonly #exports: SteeringExports;
  /** Where in `doubles` the module leaves the result of `steer`. */
  readonly #resultIndex: number;

  constructor(instantiate: Instantiate, steeringMemory: SteeringMemory, field: WasmField, setup: SteeringSetup) {
    const { grid, geometry } = setup;
    const data = steeringMemory.allocate(
      INSTANCE_FIXED_BYTES + BYTES_PER_CELL * grid.size,
      `steering on ${grid.size} cells`,
    );
    const normals = grid.directions.slice(0, geometry.sides).flatMap(({ x, y }) => [x, y]);
    steeringMemory.doubles.set(normals, (data + NORMALS_OFFSET) / 8);
    // As assembly/steering/host.ts declares them.
    const host = {
      ...field.arena.exports,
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
      BODY_OFFSET: setup.bodyOffset,
      INSTANCE_DATA: data,
      FIELD: field.address,
      nearestFreeCell: setup.nearestFreeCell,
    };
    this.#memory = steeringMemory;
    this.#resultIndex = data / 8;
    this.#exports = instantiate({ env: { memory: steeringMemory.memory }, host }) as unknown as SteeringExports;
  }

  clearCache(): void {
    this.#exports.clearCache();
  }

  steer(x: number, y: number, out: { x: number; y: number }): void {
    this.#exports.steer(x, y);
    const { doubles } = this.#memory;
    const headingX = doubles[this.#resultIndex];
    const headingY = doubles[this.#resultIndex + 1];
    out.x = headingX;
    out.y = headingY;
  }

  arraysFor(count: number): AgentArrays {
    const room = this.#memory.roomForHorde(count);
    const { buffer } = this.#memory.memory;
    const column = (index: number): Float64Array => new Float64Array(buffer, room + index * columnBytes(count), count);
    return { x: column(0), y: column(1), speed: column(2) };
  }

  moveAgents({ x }: AgentArrays, settings: MoveSettings): number[] {
    const arrived = this.#exports.moveAgents(
      x.byteOffset,
      hordeBytes(x.length),
      x.length,
      settings.isFloat32X,
      settings.isFloat32Y,
      settings.seconds,
      settings.hasRadius,
      settings.diametersPerCell,
      settings.pushDistance,
      settings.squeezeGap,
      settings.ignoredCosine,
    );
    return [...new Int32Array(x.buffer, x.byteOffset + 3 * columnBytes(x.length), arrived)];
  }
}

let releaseModule: WebAssembly.Module | undefined;

/** Compiles the release build of the steering module on first use. Undefined on a host that cannot compile bytes. */
function compileRelease(): Instantiate | undefined {
  try {
    const module = (releaseModule ??= new WebAssembly.Module(unpack(STEERING_TEXT)));
    return (imports) => new WebAssembly.Instance(module, imports).exports;
  } catch {
    return undefined;
  }
}

const steeringMemories = new WeakMap<Arena, SteeringMemory>();

/** Undefined for a field of the reference, and on a host that cannot compile bytes or has no memory left. */
export function wasmSteering(setup: SteeringSetup): SteeringKernel | undefined {
  const { field } = setup;
  if (!(field instanceof WasmField)) return undefined;
  const instantiate = field.arena.build.instantiateSteering ?? compileRelease();
  if (!instantiate) return undefined;
  try {
    const steeringMemory = steeringMemories.get(field.arena) ?? new SteeringMemory();
    steeringMemories.set(field.arena, steeringMemory);
    return new WasmSteering(instantiate, steeringMemory, field, setup);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
