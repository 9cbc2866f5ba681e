/** An arena's memory is laid out as: tables, marks, input, output, stack, and then the layers. */

import { ArenaPart } from "../../src/constants/wasm-layout";
import { Marks } from "./marks";
import { spanAt } from "./span";
import { Stack } from "./stack";

/**
 * The longest input is a list of every cell. A footprint and the cells to walk from are no longer, since they are
 * apart.
 */
const INPUT_BYTES_PER_CELL: usize = 4;
/** The longest output is that of forest.ts, for a walk from every cell. A field that is not kept goes here too. */
const OUTPUT_BYTES_PER_CELL: usize = 20;
/** The deepest call is detours/: the corridor (32), a heap (3), three lists (12) and the buckets (17). */
const STACK_BYTES_PER_CELL: usize = 64;
/** The stack also holds what does not grow with the grid. The most of that is an entry in each queue for every portal. */
const STACK_FIXED_BYTES: usize = 3 * 1024 * 1024;

/** The address of each ArenaPart. */
const LAYOUT = memory.data(16, 4);

/**
 * Lays out the memory for grids of up to `capacity` cells, and grows it, for the only time, to hold `layerBytes` more
 * bytes. Returns the address of LAYOUT, or 0 if the memory cannot grow.
 */
export function reserve(capacity: i32, layerBytes: usize): usize {
  const cells = capacity as usize;
  const layout = spanAt<usize>(LAYOUT);
  Stack.top = (__heap_base + 63) & ~63;
  Stack.end = usize.MAX_VALUE;
  Marks.of = Stack.take<u8>(capacity);
  Marks.cells = Stack.take<i32>(capacity);
  layout[ArenaPart.Input] = Stack.takeBytes(INPUT_BYTES_PER_CELL * cells);
  layout[ArenaPart.Output] = Stack.takeBytes(OUTPUT_BYTES_PER_CELL * cells);
  Stack.end = (Stack.top + STACK_BYTES_PER_CELL * cells + STACK_FIXED_BYTES) & ~63;
  layout[ArenaPart.Layers] = Stack.end;
  const pages = ((Stack.end + layerBytes + 0xffff) >> 16) as i32;
  return memory.grow(pages - memory.size()) < 0 ? 0 : LAYOUT;
}
