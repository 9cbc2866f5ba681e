/**
 * An arena never grows, and so cannot hold steering's caches and hordes. Those lie in a second memory, which may
 * grow, since no user has a view of it. A module can see only one memory, so steering is a module of its own, with an
 * instance for each kernel, and reads fields by calls to the arena's instance of the main module.
 *
 *     arena             | ... | terrain | mover | field | ... |                ◄──  main module
 *                                                                                       ▲ calls
 *     steering memory   | static data | instance data | cache | horde | ... |  ◄──  steering module
 */

import { HordeColumn, InstanceData, NOT_FINITE } from "../src/constants/wasm-layout.js";
import type { Cell } from "../src/core/cells.js";
import type { FieldKernel } from "../src/kernel/layers.js";
import type { AgentArrays, MoveSettings, SteeringKernel, SteeringLeg, SteeringSetup } from "../src/kernel/steering.js";
import type { Arena } from "./arena.js";
import { MODULE_TEXT as STEERING_TEXT } from "./embedded/steering.js";
import type { Address, WasmBuild } from "./exports.js";
import { WasmField } from "./field.js";
import { topologyOf } from "./layers.js";
import { type CacheExports, SteeringCache } from "./steering-cache.js";
import { hordeBytes, SteeringMemory } from "./steering-memory.js";
import { unpack } from "./unpack.js";

/** What assembly/steering/index.ts exports. */
interface SteeringExports extends CacheExports {
  steer(cache: Address, x: number, y: number): void;
  setLeg(index: number, cache: Address, whenSealed: Address, costAfter: number): void;
  moveAgents(horde: Address, bytes: number, count: number, ...settings: (number | boolean)[]): number;
}

type Instantiate = NonNullable<WasmBuild["instantiateSteering"]>;

function columnAddress(horde: Address, count: number, column: HordeColumn): Address {
  return horde + column * (count + (count & 1));
}

const caches = new WeakMap<FieldKernel, SteeringCache>();

class WasmSteering implements SteeringKernel {
  readonly #memory: SteeringMemory;
  readonly #exports: SteeringExports;
  readonly #field: WasmField;
  readonly #ownCache: SteeringCache;
  /** Where in `doubles` the module leaves the result of `steer`. */
  readonly #resultIndex: number;
  /** The legs of the last move, by which `#fieldAt` finds a field. */
  #legs: readonly SteeringLeg[] = [];

  constructor(instantiate: Instantiate, steeringMemory: SteeringMemory, field: WasmField, setup: SteeringSetup) {
    const { grid, geometry } = setup;
    this.#memory = steeringMemory;
    this.#field = field;
    const data = steeringMemory.allocate(InstanceData.Bytes, "steering");
    const normals = grid.directions.slice(0, geometry.sides).flatMap(({ x, y }) => [x, y]);
    steeringMemory.doubles.set(normals, (data + InstanceData.Normals) / 8);
    // assembly/steering/host.ts declares these imports.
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
      BODY_SIZE: field.mover.bodySize,
      BODY_OFFSET: setup.bodyOffset,
      INSTANCE_DATA: data,
      nearestFreeCell: (address: Address, stopsAtTowers: number, x: number, y: number, cell: Cell) =>
        setup.nearestFreeCell(this.#fieldAt(address), stopsAtTowers !== 0, x, y, cell),
    };
    this.#resultIndex = (data + InstanceData.Heading) / 8;
    this.#exports = instantiate({ env: { memory: steeringMemory.memory }, host }) as unknown as SteeringExports;
    this.#ownCache = this.#cacheOf(field);
  }

  steer(x: number, y: number, out: { x: number; y: number }): void {
    this.#ownCache.catchUp(this.#exports);
    this.#exports.steer(this.#ownCache.address, x, y);
    const { doubles } = this.#memory;
    const headingX = doubles[this.#resultIndex];
    const headingY = doubles[this.#resultIndex + 1];
    out.x = headingX;
    out.y = headingY;
  }

  arraysFor(count: number, legs: readonly SteeringLeg[], { isFloat32X, isFloat32Y }: MoveSettings): AgentArrays {
    // A new cache may grow the memory, which would detach the arrays.
    for (const { field, whenSealed } of legs) {
      this.#cacheOf(field);
      if (whenSealed) this.#cacheOf(whenSealed);
    }
    const horde = this.#memory.hordeAddress(count);
    const { buffer } = this.#memory.memory;
    return {
      x: new (isFloat32X ? Float32Array : Float64Array)(buffer, columnAddress(horde, count, HordeColumn.X), count),
      y: new (isFloat32Y ? Float32Array : Float64Array)(buffer, columnAddress(horde, count, HordeColumn.Y), count),
      speed: new Float64Array(buffer, columnAddress(horde, count, HordeColumn.Speed), count),
      attacking: new Int32Array(buffer, columnAddress(horde, count, HordeColumn.Attacking), count),
      radius: new Float32Array(buffer, columnAddress(horde, count, HordeColumn.Radius), count),
      leg: new Uint8Array(buffer, columnAddress(horde, count, HordeColumn.Leg), count),
    };
  }

  moveAgents({ x }: AgentArrays, legs: readonly SteeringLeg[], settings: MoveSettings): number[] | undefined {
    const { buffer, byteOffset: horde, length: count } = x;
    this.#legs = legs;
    for (let index = 0; index < legs.length; index++) {
      const { field, whenSealed = field, costAfter } = legs[index];
      this.#exports.setLeg(index, this.#currentCache(field), this.#currentCache(whenSealed), costAfter);
    }
    const arrived = this.#exports.moveAgents(
      horde,
      hordeBytes(count),
      count,
      legs.length,
      settings.stopsAtTowers,
      settings.isFloat32X,
      settings.isFloat32Y,
      settings.seconds,
      settings.separation,
      settings.diametersPerCell,
      settings.pushDistance,
      settings.squeezeGap,
      settings.ignoredCosine,
    );
    if (arrived === NOT_FINITE) return undefined;
    return [...new Int32Array(buffer, columnAddress(horde, count, HordeColumn.Arrivals), arrived)];
  }

  #cacheOf(field: FieldKernel): SteeringCache {
    if (!caches.has(field)) caches.set(field, new SteeringCache(this.#exports, this.#memory, field as WasmField));
    return caches.get(field) as SteeringCache;
  }

  #currentCache(field: FieldKernel): Address {
    const cache = this.#cacheOf(field);
    cache.catchUp(this.#exports);
    return cache.address;
  }

  /** The field of a leg, or the kernel's own. No agent in a wall follows a `whenSealed`. */
  #fieldAt(address: Address): FieldKernel {
    return this.#legs.find(({ field }) => (field as WasmField).address === address)?.field ?? this.#field;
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

/** Returns undefined for a field of the reference, and on a host that cannot compile bytes or has no memory left. */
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
