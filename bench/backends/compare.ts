import { createHash } from "node:crypto";
import { type Board, type Pathing, reference, wasm } from "mazefield";
import { type BenchMap, levelOf, type MapSource } from "../shared/maps.js";
import { measure } from "../shared/measure.js";
import { callsWithin } from "../shared/queries.js";
import { formatRatio, formatTime, NOT_RUN, printRow, startTable } from "../shared/report.js";
import type { Group, Operation, Stage } from "./operations.js";

const hash = (data: string | NodeJS.ArrayBufferView): string => createHash("sha256").update(data).digest("hex");

/** The same for two results only if they hold the same bits. */
function fingerprint(result: unknown): string {
  return hash(JSON.stringify(result, (_, value) => (ArrayBuffer.isView(value) ? hash(value as Uint8Array) : value)));
}

function stageFor(backend: Pathing, map: BenchMap): Stage {
  let board: Board | undefined;
  return { backend, map, board: () => (board ??= backend.createBoard(levelOf(map))) };
}

/** A table cell with both times. Throws if the backends give different results. */
function compare(operation: Operation, onReference: Stage, onWasm: Stage): string {
  const { map } = onReference;
  if (map.grid.size > (operation.maxCells ?? Infinity)) return NOT_RUN;
  const workload = operation.prepare(onReference);
  const calls = operation.wholeMapOnReference ? workload.calls.slice(0, callsWithin(2 ** 17, map, 64)) : workload.calls;
  const fingerprints = (results: unknown[]): string[] => results.slice(0, calls.length).map(fingerprint);
  const slow = measure({ ...workload, calls }, fingerprints);
  const fast = measure(operation.prepare(onWasm), fingerprints);
  if (slow.summary.join() !== fast.summary.join()) {
    throw new Error(`the backends disagree on ${operation.name} at ${map.grid.width} x ${map.grid.height}`);
  }
  return `${formatTime(slow.ms)} / ${formatTime(fast.ms)} = **${formatRatio(slow.ms / fast.ms)}**`;
}

/** A table for each group. They are measured map by map, since a large map is slow to make and to keep. */
export function reportComparisons(allGroups: readonly Group[], sources: readonly MapSource[]): void {
  const groups = allGroups.filter(({ operations }) => operations.length > 0);
  if (groups.length === 0) return;
  const rowsByMap = sources.map(({ name, load }) => {
    console.error(`measuring ${name}`);
    const map = load();
    const [onReference, onWasm] = [stageFor(reference, map), stageFor(wasm, map)];
    return groups.map(({ operations }) => [name, ...operations.map((each) => compare(each, onReference, onWasm))]);
  });
  console.log("\nEach cell is TypeScript / WebAssembly, for one call. Both gave the same results throughout.");
  groups.forEach(({ title, note, operations }, index) => {
    startTable(title, note, ["map", ...operations.map(({ name }) => name)]);
    for (const rows of rowsByMap) printRow(rows[index]);
  });
}
