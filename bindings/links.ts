import { NO_CELL } from "../src/core/cells.js";
import type { PortalTable } from "../src/core/portal-table.js";
import type { LinkStore } from "../src/kernel/links.js";
import type { Arena } from "./arena.js";
import type { Address } from "./exports.js";

const LEAST_CAPACITY = 16;
/** An arena never reuses memory, so the lists grow in few, large steps. */
const GROWTH = 4;

/** Keeps a map's links in an arena: a byte for each cell, and both sorted lists of portals. */
export class WasmLinkStore implements LinkStore {
  readonly bytes: Uint8Array;
  byFrom: Address = 0;
  byTo: Address = 0;
  readonly #arena: Arena;
  #capacity = 0;

  constructor(arena: Arena, address: Address, size: number) {
    this.bytes = new Uint8Array(arena.bytes.buffer, address, size);
    this.#arena = arena;
  }

  setPortals({ count, byFrom, byTo }: PortalTable): void {
    if (count > this.#capacity) {
      let capacity = LEAST_CAPACITY;
      while (capacity < count) capacity *= GROWTH;
      // Each list ends with an entry whose first word is NO_CELL.
      const listBytes = (byFrom.byteLength / count) * (capacity + 1);
      this.byFrom = this.#arena.allocateForPortals(2 * listBytes);
      this.byTo = this.byFrom + listBytes;
      this.#capacity = capacity;
    }
    if (count === 0) return;
    this.#write(this.byFrom, byFrom);
    this.#write(this.byTo, byTo);
  }

  #write(address: Address, list: Uint32Array): void {
    const { words } = this.#arena;
    words.set(list, address >>> 2);
    words[(address >>> 2) + list.length] = NO_CELL;
  }
}
