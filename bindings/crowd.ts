import { COLUMN_TYPES, type CrowdKernel, type PointMapping } from "../src/kernel/crowd.js";
import type { Pool } from "./pool.js";

const MAPPING_NAMES = [
  "cellSize",
  "originX",
  "originY",
  "baseX",
  "baseY",
  "pitchX",
  "pitchY",
  "extent",
  "diagonalCost",
] as const;

/** Makes a crowd in linear memory, in whichever arena has enough free bytes. */
export function wasmCrowd(pool: Pool, mapping: PointMapping, capacity: number): CrowdKernel {
  const bytes = pool.exports.crowdBytes(capacity);
  const arena = pool.withRoom(0, bytes);
  const crowd = arena.allocate(bytes);
  const { exports } = arena;
  exports.initCrowd(crowd, capacity, mapping.xBits);
  const offsets = exports as unknown as Record<`crowd_${string}`, WebAssembly.Global>;
  const addressOf = (field: string): number => crowd + offsets[`crowd_${field}`].value;
  for (const name of MAPPING_NAMES) arena.doubles[addressOf(name) / 8] = mapping[name];
  const views = Object.entries(COLUMN_TYPES).map(([name, Type]) => [
    name,
    new Type(arena.bytes.buffer, arena.pointer(addressOf(name), 0), capacity),
  ]);
  return {
    columns: Object.fromEntries(views),
    travel: exports.travel.bind(null, crowd),
    closeGaps: exports.closeGaps.bind(null, crowd),
    repack: exports.repack.bind(null, crowd),
    startIndex: exports.startIndex.bind(null, crowd),
    indexBlock: exports.indexBlock.bind(null, crowd),
    finishIndex: exports.finishIndex.bind(null, crowd),
    reindex: (slot) => exports.reindexSlot(crowd, slot) !== 0,
    within: exports.within.bind(null, crowd),
    target: exports.target.bind(null, crowd),
    shortlist: exports.shortlist.bind(null, crowd),
  };
}
