/** Sizes a mover, and sets it up in memory that bindings/ has allocated. */

import { Topology } from "../../src/constants/wasm-layout";
import { padded, spanAt } from "../memory/span";
import { ARRAYS_START, Mover, SHIFTED } from "./mover";
import { initVetoes } from "./moves";
import { isHex } from "./steps";
import { Terrain } from "./terrain";

function needsOwnArrays(bodySize: i32, breaching: bool): bool {
  return bodySize > 1 || breaching;
}

export function moverBytes(size: i32, bodySize: i32, breaching: bool): usize {
  return ARRAYS_START + (needsOwnArrays(bodySize, breaching) ? 4 : 1) * padded(size);
}

/** Sets up a mover in `moverBytes` of memory, without touching its arrays. */
export function initMover(
  mover: Mover,
  terrain: Terrain,
  width: i32,
  height: i32,
  topology: Topology,
  diagonalCost: f64,
  bodySize: i32,
  breaching: bool,
): void {
  const hex = isHex(topology);
  const arrays = changetype<usize>(mover) + ARRAYS_START;
  const stride = padded(width * height);
  const derived = needsOwnArrays(bodySize, breaching);
  mover.moves = spanAt<u8>(arrays);
  mover.movesInto = mover.moves;
  mover.portalCount = 0;
  mover.hasFences = false;
  mover.blocked = derived ? spanAt<u8>(arrays + stride) : terrain.blocked;
  mover.costs = derived ? spanAt<u8>(arrays + 2 * stride) : terrain.costs;
  mover.towers = derived ? spanAt<u8>(arrays + 3 * stride) : terrain.towers;
  mover.terrain = terrain;
  mover.width = width;
  mover.height = height;
  mover.size = width * height;
  mover.topology = topology;
  mover.directionBits = hex ? 0x3f : topology === Topology.FourWay ? 0x0f : 0xff;
  mover.shiftedBit = hex ? SHIFTED : 0;
  mover.bodyBefore = hex ? bodySize >> 1 : 0;
  mover.bodyAfter = bodySize - 1 - mover.bodyBefore;
  mover.breaching = breaching;
  mover.diagonalCost = topology === Topology.FourWay ? 2 : diagonalCost;
  mover.stepsOf(0).init(topology, false, width);
  mover.stepsOf(SHIFTED).init(topology, true, width);
  for (let direction = 0; direction < 8; direction++) {
    mover.lengths[direction] = direction < 4 || hex ? 1 : diagonalCost;
  }
  initVetoes(mover);
}
