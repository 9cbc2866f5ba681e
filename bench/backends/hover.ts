import { wasm } from "mazefield";
import type { MapSource } from "../shared/maps.js";
import { msPerCall } from "../shared/measure.js";
import { formatRatio, formatTime, printRow, startTable } from "../shared/report.js";
import { advancing, crowdedBoard } from "./crowd.js";
import { onSampleOf } from "./operations.js";

export function reportHover(sources: readonly MapSource[]): void {
  if (sources.length === 0) return;
  startTable(
    "A hover among 100,000 enemies",
    "On WebAssembly: a preview on the lane as the pointer moves and as it rests, each also as a share of one advance.",
    ["map", "advance", "moving", "resting"],
  );
  for (const { name, load } of sources) {
    const map = load();
    const board = crowdedBoard(wasm, map);
    const moving = onSampleOf(map.lane, map, (cell) => board.preview(cell));
    const resting = { calls: moving.calls.slice(0, 1) };
    const advanceMs = msPerCall(advancing(board));
    const hovers = [moving, resting].map(msPerCall).map((ms) => `${formatTime(ms)} (${formatRatio(ms / advanceMs)})`);
    printRow([name, formatTime(advanceMs), ...hovers]);
  }
}
