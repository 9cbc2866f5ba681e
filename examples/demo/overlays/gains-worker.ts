import { reference, wasm } from "mazefield";
import type { GainsQuestion } from "./gains.js";

addEventListener("message", ({ data: { save, backend, size } }: MessageEvent<GainsQuestion>) => {
  const gains = { wasm, reference }[backend].loadBoard(save).gains({ width: size, height: size });
  postMessage(gains, { transfer: [gains.buffer] });
});
