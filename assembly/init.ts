import { ARRAYS_START, Field, SHIFTED } from "./field";
import { padded, spanAt } from "./memory/span";
import { initVetoes } from "./moves";
import { isHex, Topology } from "./steps";

/** Sets up a field in `fieldBytes` of memory, without touching its arrays. */
export function initField(
  field: Field,
  width: i32,
  height: i32,
  topology: Topology,
  diagonalCost: f64,
  usesScan: bool,
): void {
  const size = width * height;
  const arrays = changetype<usize>(field) + ARRAYS_START;
  const stride = padded(size);
  field.blocked = spanAt<u8>(arrays);
  field.costs = spanAt<u8>(arrays + stride);
  field.moves = spanAt<u8>(arrays + 2 * stride);
  field.exits = spanAt<u64>(arrays + 3 * stride);
  field.distances = spanAt<f64>(arrays + 4 * stride);
  field.width = width;
  field.height = height;
  field.size = size;
  field.topology = topology;
  field.directionBits = isHex(topology) ? 0x3f : topology === Topology.FourWay ? 0x0f : 0xff;
  field.shiftedBit = isHex(topology) ? SHIFTED : 0;
  field.usesScan = usesScan;
  field.diagonalCost = topology === Topology.FourWay ? 2 : diagonalCost;
  field.stepsOf(0).init(topology, false, width);
  field.stepsOf(SHIFTED).init(topology, true, width);
  for (let direction = 0; direction < 8; direction++) {
    field.lengths[direction] = direction < 4 || isHex(topology) ? 1 : diagonalCost;
  }
  initVetoes(field);
}
