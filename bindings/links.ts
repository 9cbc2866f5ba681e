import { NO_CELL } from "../src/core/cells.js";
import type { PortalTable } from "../src/core/portal-table.js";
import { MAX_PORTALS } from "../src/core/portals.js";
import type { SortedPortals } from "../src/core/sorted-portals.js";
import type { LinkStore } from "../src/kernel/links.js";
import { type Arena, portalBytes, portalsAssured } from "./arena.js";
import type { Address } from "./exports.js";

/** An arena never reuses memory, so lists that outgrow their assured room grow in few, large steps. */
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
    this.#allocateLists(portalsAssured(size));
  }

  setPortals({ count, byFrom, byTo }: PortalTable): void {
    if (count > this.#capacity) {
      let capacity = MAX_PORTALS;
      while (capacity / GROWTH >= count) capacity /= GROWTH;
      this.#allocateLists(capacity);
    }
    if (count === 0) return;
    this.#write(this.byFrom, byFrom);
    this.#write(this.byTo, byTo);
  }

  #allocateLists(capacity: number): void {
    const bytes = portalBytes(capacity);
    this.byFrom = this.#arena.allocateForPortals(bytes);
    this.byTo = this.byFrom + bytes / 2;
    this.#capacity = capacity;
  }

  #write(address: Address, { chunks }: SortedPortals): void {
    const { words } = this.#arena;
    let next = address >>> 2;
    for (const chunk of chunks) {
      words.set(chunk, next);
      next += chunk.length;
    }
    words[next] = NO_CELL;
  }
}
