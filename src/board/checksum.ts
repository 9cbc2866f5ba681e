/**
 * A hash of all that a save holds, for peers to compare on every tick. The map's part is a sum over chunks of cells, of which
 * only those that have been edited are hashed again. It catches games that have drifted apart, and not a cheat.
 */

import type { Cell } from "../core/cells.js";
import type { PortalTable } from "../core/portal-table.js";
import { scramble } from "../core/scramble.js";
import { isEntering, isInPortal, stepLength } from "../crowd/step.js";
import type { EnemyStore } from "../crowd/store.js";
import { GONE } from "../kernel/crowd.js";
import type { RouteEnds } from "../routes/ends.js";
import type { BoardMap } from "./map/map.js";
import { gridSettings } from "./save/encoding.js";

const CHUNK_BITS = 6;

const DOUBLE = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** For a given hash, no two words give the same result, and the other way round. So one word that differs always shows. */
function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** A save holds -0 as 0. */
function mixDouble(hash: number, value: number): number {
  DOUBLE.setFloat64(0, value + 0, true);
  return mix(mix(hash, DOUBLE.getInt32(0, true)), DOUBLE.getInt32(4, true));
}

function mixList(hash: number, words: ArrayLike<number>): number {
  for (let index = 0; index < words.length; index++) hash = mix(hash, words[index]);
  return mix(hash, words.length);
}

/** The hash of what no edit can change. */
function hashOfRules({ grid, solver, routes }: BoardMap): number {
  const rules = routes.map(({ name, checkpoints, bodySize, reach, reachThroughWalls, breach, spread }) => {
    return [name, checkpoints, bodySize, reach, reachThroughWalls, breach, spread];
  });
  const text = JSON.stringify([gridSettings(grid), solver, rules]);
  return mixList(
    1,
    Array.from(text, (character) => character.codePointAt(0) as number),
  );
}

function hashOfCrowd({ slots, lastId }: EnemyStore): number {
  const { columns } = slots;
  const { ids, legId, from, to, travelled, speed, startX, startY } = columns;
  let hash = mix(1, lastId);
  for (let slot = 0; slot < slots.length; slot++) {
    if (legId[slot] === GONE) continue;
    // Each enemy starts a hash of its own, so that the processor can work on several at once.
    let own = mix(mix(mix(mix(1, ids[slot]), legId[slot]), from[slot]), to[slot]);
    own = mixDouble(mixDouble(own, travelled[slot]), speed[slot]);
    if (isEntering(columns, slot)) own = mixDouble(mixDouble(own, startX[slot]), startY[slot]);
    else if (isInPortal(columns, slot)) own = mix(own, stepLength(columns, slot));
    hash = mix(hash, own);
  }
  return hash;
}

export class BoardChecksum {
  readonly #map: BoardMap;
  readonly #rules: number;
  readonly #byChunk: Int32Array;
  readonly #staleChunks = new Set<number>();
  #cells = 0;
  /** Ends and portals are replaced and never changed, so each hash holds for as long as its object is the map's. */
  #ends: { of: readonly RouteEnds[]; hash: number } | undefined;
  #portals: { of: PortalTable; hash: number } | undefined;

  constructor(map: BoardMap) {
    this.#map = map;
    this.#rules = hashOfRules(map);
    this.#byChunk = new Int32Array(((map.grid.size - 1) >> CHUNK_BITS) + 1);
    for (const chunk of this.#byChunk.keys()) this.#rehash(chunk);
  }

  /** Call after every write to the map. */
  mapChanged(cells: readonly Cell[]): void {
    for (const cell of cells) this.#staleChunks.add(cell >> CHUNK_BITS);
  }

  with(crowd: EnemyStore): number {
    const { ends, layers } = this.#map;
    const { portals } = layers.links;
    for (const chunk of this.#staleChunks) this.#rehash(chunk);
    this.#staleChunks.clear();
    if (this.#ends?.of !== ends) {
      this.#ends = {
        of: ends,
        hash: ends.reduce((hash, { spawns, exits }) => mixList(mixList(hash, spawns), exits), 1),
      };
    }
    if (this.#portals?.of !== portals)
      this.#portals = {
        of: portals,
        hash: mixList(
          1,
          portals.all().flatMap(({ from, to, length }) => [from, to, length]),
        ),
      };
    return scramble(mixList(this.#rules, [this.#cells, this.#ends.hash, this.#portals.hash, hashOfCrowd(crowd)])) >>> 0;
  }

  #rehash(chunk: number): void {
    const { grid, buildMask, routes, layers } = this.#map;
    let hash = scramble(chunk + 1);
    for (let cell = chunk << CHUNK_BITS, end = Math.min((chunk + 1) << CHUNK_BITS, grid.size); cell < end; cell++) {
      hash = mix(
        hash,
        buildMask.uses[cell] | (buildMask.strengthOf(cell) << 8) | (layers.links.closedSides(cell) << 16),
      );
      for (const { terrain } of routes)
        hash = mix(hash, terrain.blocked[cell] | (terrain.towers[cell] << 8) | (terrain.costs[cell] << 16));
    }
    this.#cells = (this.#cells - this.#byChunk[chunk] + hash) | 0;
    this.#byChunk[chunk] = hash;
  }
}
