import type { Cell } from "../src/core/cells.js";
import type { Address } from "./exports.js";
import type { WasmField } from "./field.js";
import type { SteeringMemory } from "./steering-memory.js";

/** No field has this revision, so a new cache starts by being cleared, which tells it of its field. */
const NEVER = -1;

/** What assembly/steering/index.ts exports for a cache's upkeep. */
export interface CacheExports {
  cacheBytes(): number;
  clearCache(cache: Address, field: Address, breaches: boolean, hasFences: boolean, hasPortals: boolean): void;
  isWorthRevalidating(cache: Address, editedCount: number, changedCount: number): number;
  revalidateAroundChange(cache: Address, changed: Cell): void;
  revalidateAroundEdit(cache: Address, edited: Cell): void;
}

/** What steering has worked out for one field, and what has happened to the field since. */
export class SteeringCache {
  readonly address: Address;
  readonly #field: WasmField;
  // The revisions of the field and of its links when the cache was last right.
  #revision = NEVER;
  #linksRevision = NEVER;
  // These three sum up the local repairs since then.
  #repairCount = 0;
  readonly #edited = new Set<Cell>();
  readonly #changed = new Set<Cell>();

  constructor(exports: CacheExports, memory: SteeringMemory, field: WasmField) {
    const size = field.distances.length;
    this.address = memory.allocate(exports.cacheBytes(), `steering on ${size} cells`);
    this.#field = field;
    field.onRepairForSteering = (edited, changed) => this.#noteRepair(edited, changed);
  }

  /** Drops what edits have made wrong: after local repairs just that, and after a whole solve or an edit of links everything. */
  catchUp(exports: CacheExports): void {
    const { revision } = this.#field;
    if (revision === this.#revision) return;
    const { address } = this;
    const { links, breaching } = this.#field.mover;
    const knowsAllChanges = revision === this.#revision + this.#repairCount && links.revision === this.#linksRevision;
    if (knowsAllChanges && exports.isWorthRevalidating(address, this.#edited.size, this.#changed.size)) {
      for (const cell of this.#changed) exports.revalidateAroundChange(address, cell);
      for (const cell of this.#edited) exports.revalidateAroundEdit(address, cell);
    } else exports.clearCache(address, this.#field.address, breaching, links.hasFences, !links.isBounded);
    this.#linksRevision = links.revision;
    this.#revision = revision;
    this.#repairCount = 0;
    this.#edited.clear();
    this.#changed.clear();
  }

  /** A repair that is left out has the cache cleared. So a field that is edited but no longer steered soon notes none. */
  #noteRepair(edited: ArrayLike<Cell>, changed: readonly Cell[]): void {
    const { revision, distances } = this.#field;
    const hasMissedOne = revision !== this.#revision + this.#repairCount + 1;
    const isTooMuch = this.#edited.size + this.#changed.size > distances.length / 4;
    if (hasMissedOne || isTooMuch) return;
    this.#repairCount++;
    for (let index = 0; index < edited.length; index++) this.#edited.add(edited[index]);
    for (const cell of changed) this.#changed.add(cell);
  }
}
