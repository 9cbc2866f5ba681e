// Markdown, to paste into the docs.

import { cpus } from "node:os";

export const NOT_RUN = "–";

function rounded(value: number): string {
  return Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString("en-US", { maximumFractionDigits: 4 });
}

export function formatTime(ms: number): string {
  if (ms < 1e-3) return `${rounded(ms * 1e6)} ns`;
  if (ms < 1) return `${rounded(ms * 1e3)} µs`;
  return ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

export function formatRatio(ratio: number): string {
  return `${rounded(ratio)}x`;
}

export function describeMachine(): string {
  return `${cpus()[0]?.model.trim() ?? "Unknown CPU"}, Node ${process.versions.node}, ${process.platform} ${process.arch}`;
}

export function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** Prints all of a table but its rows, which can then follow one by one as they are measured. */
export function startTable(title: string, note: string, columns: readonly string[]): void {
  console.log(`\n### ${title}\n\n${note}\n`);
  printRow(columns);
  printRow(columns.map((_, index) => (index === 0 ? "---" : "--:")));
}
