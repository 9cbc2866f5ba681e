import { reference, wasm } from "mazefield";
import { addBrushGains } from "./brush-gains.js";
import type { GainsQuestion } from "./gains.js";

addEventListener("message", ({ data: { save, backend, footprint, enemies } }: MessageEvent<GainsQuestion>) => {
  const { size, strength, isBrush } = footprint;
  const board = { wasm, reference }[backend].loadBoard(save);
  const rect = { width: size, height: size };
  const gains = board.gains({ ...rect, strength });
  if (isBrush) addBrushGains(board, gains, size, strength);
  if (enemies.length > 0) {
    board.placeable({ ...rect, enemies, crowd: false }).forEach((isPlaceable, cell) => {
      if (!isPlaceable) gains[cell] = NaN;
    });
  }
  postMessage(gains, { transfer: [gains.buffer] });
});
