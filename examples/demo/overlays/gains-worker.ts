import { reference, wasm } from "mazefield";
import type { GainsQuestion } from "./gains.js";

addEventListener("message", ({ data: { save, backend, size, strength } }: MessageEvent<GainsQuestion>) => {
  const gains = { wasm, reference }[backend].loadBoard(save).gains({ width: size, height: size, strength });
  postMessage(gains, { transfer: [gains.buffer] });
});
