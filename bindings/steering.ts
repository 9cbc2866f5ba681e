/**
 * An arena never grows, and so cannot hold steering's caches and hordes. Those lie in a second memory, which may
 * grow, since no user has a view of it. A module can see only one memory, so steering is a module of its own, with an
 * instance for each kernel, and reads fields by calls to the arena's instance of the main module.
 *
 *     arena             | ... | terrain | mover | field | ... |                ◄──  main module
 *                                                                                       ▲ calls
 *     steering memory   | static data | instance data | cache | group | ... |  ◄──  steering module
 */

import { InstanceData } from "../src/constants/wasm-layout.js";
import type { Cell } from "../src/core/cells.js";
import type { FieldKernel } from "../src/kernel/layers.js";
import type { AgentGroup, GroupSetup, MoveSettings, SteeringKernel, SteeringSetup } from "../src/kernel/steering.js";
import type { Arena } from "./arena.js";
import { MODULE_TEXT as STEERING_TEXT } from "./embedded/steering.js";
import type { Address, WasmBuild } from "./exports.js";
import { WasmField } from "./field.js";
import { topologyOf } from "./layers.js";
import { type CacheExports, SteeringCache } from "./steering-cache.js";
import { type GroupExports, WasmGroup } from "./steering-group.js";
import { SteeringMemory } from "./steering-memory.js";
import { unpack } from "./unpack.js";

/** What assembly/steering/index.ts exports. */
interface SteeringExports extends CacheExports, GroupExports {
  steer(cache: Address, x: number, y: number, stopsAtTowers: boolean): void;
}

type Instantiate = NonNullable<WasmBuild["instantiateSteering"]>;

const caches = new WeakMap<FieldKernel, SteeringCache>();

class WasmSteering implements SteeringKernel {
  readonly #memory: SteeringMemory;
  readonly #exports: SteeringExports;
  /** The fields that the instance has followed, by their addresses. */
  readonly #followed = new Map<Address, FieldKernel>();
  readonly #ownCache: SteeringCache;
  /** Where in `doubles` the module leaves the result of `steer`. */
  readonly #resultIndex: number;

  constructor(instantiate: Instantiate, steeringMemory: SteeringMemory, field: WasmField, setup: SteeringSetup) {
    const { grid, geometry } = setup;
    this.#memory = steeringMemory;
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
        setup.nearestFreeCell(this.#followed.get(address) as FieldKernel, stopsAtTowers !== 0, x, y, cell),
    };
    this.#resultIndex = (data + InstanceData.Heading) / 8;
    this.#exports = instantiate({ env: { memory: steeringMemory.memory }, host }) as unknown as SteeringExports;
    this.#ownCache = this.#cacheOf(field);
  }

  steer(x: number, y: number, stopsAtTowers: boolean, out: { x: number; y: number }): void {
    this.#ownCache.catchUp(this.#exports);
    this.#exports.steer(this.#ownCache.address, x, y, stopsAtTowers);
    const { doubles } = this.#memory;
    const headingX = doubles[this.#resultIndex];
    const headingY = doubles[this.#resultIndex + 1];
    out.x = headingX;
    out.y = headingY;
  }

  createGroup(setup: GroupSetup, settings: MoveSettings): AgentGroup {
    const group = new WasmGroup(this.#exports, this.#memory, setup, settings);
    for (let index = 0; index < setup.legs.length; index++) {
      const { field, whenSealed = field, costAfter } = setup.legs[index];
      this.#exports.setLeg(group.address, index, this.#currentCache(field), this.#currentCache(whenSealed), costAfter);
    }
    return group;
  }

  #cacheOf(field: FieldKernel): SteeringCache {
    if (!caches.has(field)) caches.set(field, new SteeringCache(this.#exports, this.#memory, field as WasmField));
    this.#followed.set((field as WasmField).address, field);
    return caches.get(field) as SteeringCache;
  }

  #currentCache(field: FieldKernel): Address {
    const cache = this.#cacheOf(field);
    cache.catchUp(this.#exports);
    return cache.address;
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
