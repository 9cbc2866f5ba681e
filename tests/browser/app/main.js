// Runs the job that the query string names, and shows its result as JSON.

import * as mazefield from "mazefield";
import wasmUrl from "mazefield/mazefield.wasm?url";
import { churnFields, holdFields } from "./fields.js";
import { playScenario } from "./scenario.js";

const JOBS = {
  main: () => playScenario(mazefield, mazefield.pathing),
  worker: () =>
    new Promise((resolve, reject) => {
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
    }),
  forced: () => playScenario(mazefield, mazefield.wasm),
  shipped: async () => playScenario(mazefield, mazefield.wasmFrom(await WebAssembly.compileStreaming(fetch(wasmUrl)))),
  hold: holdFields,
  churn: churnFields,
};

async function run(job) {
  try {
    return await job();
  } catch (error) {
    return { error: String(error) };
  }
}

run(JOBS[location.search.slice(1)]).then((result) => {
  document.querySelector("output").textContent = JSON.stringify(result);
});
