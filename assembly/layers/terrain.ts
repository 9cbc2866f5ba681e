import { padded, Span, spanAt } from "../memory/span";

const HEADER_BYTES: usize = 64;

/** What is on each cell. JavaScript writes the arrays, and src/kernel/layers.ts says what they hold. */
@unmanaged
export class Terrain {
  blocked: Span<u8>;
  costs: Span<u8>;
  towers: Span<u8>;
}

export function terrainBytes(size: i32): usize {
  return HEADER_BYTES + 3 * padded(size);
}

/** Sets up a terrain in `terrainBytes` of memory, without touching its arrays. */
export function initTerrain(terrain: Terrain, size: i32): void {
  const arrays = changetype<usize>(terrain) + HEADER_BYTES;
  terrain.blocked = spanAt<u8>(arrays);
  terrain.costs = spanAt<u8>(arrays + padded(size));
  terrain.towers = spanAt<u8>(arrays + 2 * padded(size));
}

export function blockedOf(terrain: Terrain): Span<u8> {
  return terrain.blocked;
}

export function costsOf(terrain: Terrain): Span<u8> {
  return terrain.costs;
}

export function towersOf(terrain: Terrain): Span<u8> {
  return terrain.towers;
}
