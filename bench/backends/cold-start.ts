import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { formatTime, printRow, startTable } from "../shared/report.js";

const PROCESSES = 9;
const PROBE = fileURLToPath(new URL("cold-start-probe.js", import.meta.url));

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function reportColdStart(): void {
  const columns = ["import", "first field", "total"];
  startTable(
    "Cold start",
    `From importing the package to a solved 32 x 18 field: medians of ${PROCESSES} fresh processes.`,
    ["backend", ...columns],
  );
  for (const backend of ["reference", "wasm"]) {
    const runs = Array.from({ length: PROCESSES }, (): number[] =>
      JSON.parse(execFileSync(process.execPath, [PROBE, backend], { encoding: "utf8" })),
    );
    printRow([backend, ...columns.map((_, column) => formatTime(median(runs.map((run) => run[column]))))]);
  }
}
