import { wasm } from "mazefield";
import { levelOf, type SeededKind, seededMap } from "../shared/maps.js";
import { msPerCall } from "../shared/measure.js";
import { printRow, startTable } from "../shared/report.js";

const POWERS_OF_TWO = [256, 512, 1024, 2048];

function nanosecondsPerCell(kind: SeededKind, side: number): number {
  const field = wasm.createField(levelOf(seededMap(kind, [side, side]).load()));
  return (msPerCall({ calls: [() => field.rebuild()] }) * 1e6) / field.grid.size;
}

/** Rows whose length is a power of two compete for the same cache lines, so each is shown between its neighbours. */
export function reportScaling(kinds: readonly SeededKind[]): void {
  startTable("Rebuild time by size", "On WebAssembly, in nanoseconds a cell.", ["size", ...kinds]);
  for (const side of POWERS_OF_TWO.flatMap((power) => [power - 1, power, power + 1])) {
    printRow([`${side}x${side}`, ...kinds.map((kind) => nanosecondsPerCell(kind, side).toFixed(1))]);
  }
}
