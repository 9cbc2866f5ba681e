import { COLUMN_TYPES, type CrowdKernel, type PointMapping } from "../src/kernel/crowd.js";
import type { Pool } from "./pool.js";

/** A crowd in linear memory, in whichever arena has room. */
export function wasmCrowd(pool: Pool, mapping: PointMapping, capacity: number): CrowdKernel {
  const bytes = pool.exports.crowdBytes(capacity);
  const arena = pool.withRoom(0, bytes);
  const crowd = arena.allocate(bytes);
  const { exports } = arena;
  exports.initCrowd(crowd, capacity, mapping.xBits);
  // A crowd starts with these, and then the addresses of its columns.
  const header = [
    mapping.cellSize,
    mapping.originX,
    mapping.originY,
    mapping.baseX,
    mapping.baseY,
    mapping.pitchX,
    mapping.pitchY,
    mapping.extent,
    mapping.diagonalCost,
  ];
  arena.doubles.set(header, crowd / 8);
  const views = Object.entries(COLUMN_TYPES).map(([name, Type], index) => [
    name,
    new Type(arena.bytes.buffer, arena.pointer(crowd + 8 * header.length, index), capacity),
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
  };
}
