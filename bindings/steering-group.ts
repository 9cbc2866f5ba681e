import { Contact, EndPoint, Entry, type Separation } from "../src/constants/steering.js";
import { GROUP_HEADER_BYTES, HordeColumn } from "../src/constants/wasm-layout.js";
import type { AgentGroup, Coordinates, GroupSetup, MoveSettings } from "../src/kernel/steering.js";
import type { Address } from "./exports.js";
import { groupBytes, type SteeringMemory } from "./steering-memory.js";

/** What assembly/steering/index.ts exports for a group. */
export interface GroupExports {
  describeGroup(group: Address, ...setup: (number | boolean)[]): void;
  setLeg(group: Address, index: number, cache: Address, whenSealed: Address, costAfter: number): void;
  startMove(group: Address, bytes: number): number;
  shoveAgent(group: Address, bytes: number, agent: number, dx: number, dy: number): void;
  findHeadings(group: Address, bytes: number, seconds: number, separation: Separation, diametersPerCell: number): void;
  findContacts(group: Address, bytes: number, separation: Separation, squeezeGap: number, ignoredCosine: number): void;
  moveAgents(group: Address, bytes: number, seconds: number, separation: Separation, pushDistance: number): number;
  finishMove(group: Address, bytes: number): void;
}

/** A group in a steering memory. Each column is viewed when it is read, since the memory may have grown since. */
export class WasmGroup implements AgentGroup {
  readonly address: Address;
  readonly #exports: GroupExports;
  readonly #memory: SteeringMemory;
  readonly #setup: GroupSetup;
  readonly #settings: MoveSettings;
  /** The end points lie this far from the address, after the stack. */
  readonly #bytes: number;
  #arrivedCount = 0;

  constructor(exports: GroupExports, memory: SteeringMemory, setup: GroupSetup, settings: MoveSettings) {
    const { ordinal, count, capacity, firstIndex, legs, endPoints, stopsAtTowers } = setup;
    const endPointCount = endPoints.length / EndPoint.Length;
    this.#exports = exports;
    this.#memory = memory;
    this.#setup = setup;
    this.#settings = settings;
    this.#bytes = groupBytes(capacity);
    // An end point takes less room than an agent.
    this.address = memory.groupAddress(ordinal, capacity + endPointCount);
    if (endPointCount > 0) memory.doubles.set(endPoints, (this.address + this.#bytes) / 8);
    const { isFloat32X, isFloat32Y } = settings;
    exports.describeGroup(
      this.address,
      count,
      capacity,
      firstIndex,
      legs.length,
      endPointCount,
      stopsAtTowers,
      isFloat32X,
      isFloat32Y,
    );
  }

  get x(): Coordinates {
    return this.#view<Coordinates>(
      this.#settings.isFloat32X ? Float32Array : Float64Array,
      HordeColumn.X,
      this.#setup.count,
    );
  }

  get y(): Coordinates {
    return this.#view<Coordinates>(
      this.#settings.isFloat32Y ? Float32Array : Float64Array,
      HordeColumn.Y,
      this.#setup.count,
    );
  }

  get speed(): Float64Array {
    return this.#view(Float64Array, HordeColumn.Speed, this.#setup.count);
  }

  get attacking(): Int32Array {
    return this.#view(Int32Array, HordeColumn.Attacking, this.#setup.count);
  }

  get leg(): Uint8Array {
    return this.#view(Uint8Array, HordeColumn.Leg, this.#setup.capacity);
  }

  get guide(): Uint8Array {
    return this.#view(Uint8Array, HordeColumn.Guide, this.#setup.capacity);
  }

  get radius(): Float32Array {
    return this.#view(Float32Array, HordeColumn.Radius, this.#setup.capacity);
  }

  get radiusSums(): Float32Array {
    return this.#view(Float32Array, HordeColumn.RadiusSum, this.#setup.capacity);
  }

  get entries(): Float32Array {
    return this.#view(Float32Array, HordeColumn.Entries, Entry.Length * this.#setup.capacity);
  }

  get contacts(): Float32Array {
    return this.#view(Float32Array, HordeColumn.Contacts, Contact.Length * this.#setup.capacity);
  }

  start(): boolean {
    return this.#exports.startMove(this.address, this.#bytes) !== 0;
  }

  shove(agent: number, dx: number, dy: number): void {
    this.#exports.shoveAgent(this.address, this.#bytes, agent, dx, dy);
  }

  findHeadings(): void {
    const { seconds, separation, diametersPerCell } = this.#settings;
    this.#exports.findHeadings(this.address, this.#bytes, seconds, separation, diametersPerCell);
  }

  findContacts(): void {
    const { separation, squeezeGap, ignoredCosine } = this.#settings;
    this.#exports.findContacts(this.address, this.#bytes, separation, squeezeGap, ignoredCosine);
  }

  moveAgents(): void {
    const { seconds, separation, pushDistance } = this.#settings;
    this.#arrivedCount = this.#exports.moveAgents(this.address, this.#bytes, seconds, separation, pushDistance);
  }

  finish(): number[] {
    this.#exports.finishMove(this.address, this.#bytes);
    return this.#arrivedCount === 0 ? [] : [...this.#view(Int32Array, HordeColumn.Arrivals, this.#arrivedCount)];
  }

  #view<View>(
    Type: new (buffer: ArrayBuffer, at: number, length: number) => View,
    column: HordeColumn,
    length: number,
  ): View {
    const { capacity } = this.#setup;
    const at = this.address + GROUP_HEADER_BYTES + column * (capacity + (capacity & 1));
    return new Type(this.#memory.buffer, at, length);
  }
}
