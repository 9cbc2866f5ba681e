import { fieldBytes } from "../field";
import { padded, Span, spanAt } from "./span";

/**
 * Working space, shared by all the fields in one memory. Nothing in it outlives a call from the API, and only
 * `marks` has to be left as it was found. Pages that no call has needed are never touched, so they cost nothing.
 */
export class Scratch {
  /** The most cells that a field in this memory may have, and the length of each array below. */
  static capacity: i32;
  /** The cells that JavaScript passes in. */
  static input: Span<i32> = changetype<Span<i32>>(0);
  /** The walk that JavaScript reads back. */
  static path: Span<u32> = changetype<Span<u32>>(0);
  /** A search's own list of cells: its sources, its queue, or those to clean up after. */
  static trail: Span<i32> = changetype<Span<i32>>(0);
  /** A byte for each cell, 0 between calls. */
  static marks: Span<u8> = changetype<Span<u8>>(0);
  /** Distances that are not the field's own. Calls that keep no field build their temporary one here instead. */
  static spare: Span<f64> = changetype<Span<f64>>(0);
  static heapCapacity: i32;
  static heapKeys: Span<f64> = changetype<Span<f64>>(0);
  static heapCells: Span<i32> = changetype<Span<i32>>(0);
  /** For whichever one needs it: the buckets, the scan's keys, the flood's bits, or A*'s ties. */
  static work: usize;
  static workEnd: usize;
}

/** Aligned for the buckets' chunks. */
const WORK_ALIGNMENT: usize = 256;
/** The flood takes up to 20 bytes a cell, on a grid one cell wide, and the buckets up to 17. */
const WORK_BYTES_PER_CELL: usize = 20;
/** Each of the 512 buckets may hold a chunk that is nearly empty. */
const WORK_FIXED_BYTES: usize = 256 * 1024;

/** For bindings/arena.ts: where the input, the path, the spare space and the room for fields start. */
const LAYOUT = memory.data(16, 4);

let end: usize = 0;

function claim(bytes: usize): usize {
  const start = end;
  end += padded(bytes);
  return start;
}

/**
 * Lays out the scratch space and grows the memory, for the only time, to hold it and `roomForFields` more bytes.
 * Returns the address of LAYOUT, or 0 if the memory cannot grow.
 */
export function reserve(capacity: i32, roomForFields: usize): usize {
  const cells = capacity as usize;
  end = (__heap_base + WORK_ALIGNMENT) & ~(WORK_ALIGNMENT - 1);
  Scratch.capacity = capacity;
  Scratch.work = claim(WORK_BYTES_PER_CELL * cells + WORK_FIXED_BYTES);
  Scratch.workEnd = end;
  Scratch.input = spanAt<i32>(claim(4 * cells));
  Scratch.path = spanAt<u32>(claim(4 * cells));
  Scratch.trail = spanAt<i32>(claim(4 * cells));
  Scratch.marks = spanAt<u8>(claim(cells));
  Scratch.spare = spanAt<f64>(claim(fieldBytes(capacity)));
  Scratch.heapCapacity = capacity / 2 + 1024;
  Scratch.heapKeys = spanAt<f64>(claim(8 * (Scratch.heapCapacity as usize)));
  Scratch.heapCells = spanAt<i32>(claim(4 * (Scratch.heapCapacity as usize)));
  const layout = spanAt<usize>(LAYOUT);
  layout[0] = changetype<usize>(Scratch.input);
  layout[1] = changetype<usize>(Scratch.path);
  layout[2] = changetype<usize>(Scratch.spare);
  layout[3] = claim(roomForFields);
  const pages = ((end + 0xffff) >> 16) as i32;
  return memory.grow(pages - memory.size()) < 0 ? 0 : LAYOUT;
}

/** Undoes the marks on the first `count` cells of the trail. */
export function clearMarks(count: i32): void {
  const marks = Scratch.marks;
  const trail = Scratch.trail;
  for (let index = 0; index < count; index++) marks[trail[index]] = 0;
}
