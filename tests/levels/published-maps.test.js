import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseLevel, reference, wasm } from "mazefield";
import { describe, expect, it } from "vitest";

const FOLDER = process.env.MAZEFIELD_MAPS;
const SCENARIOS = FOLDER ? readdirSync(FOLDER).filter((file) => file.endsWith(".scen")) : [];

const read = (file) => readFileSync(join(FOLDER, file), "utf8");

/** Shortest first, without those that start or end on a wall, which are void. */
function readQueries(file, { grid, blocked }) {
  const [, ...lines] = read(file).trim().split(/\r?\n/);
  return lines
    .map((line) => line.trim().split(/\s+/).slice(4).map(Number))
    .map(([x0, y0, x1, y1, length]) => ({ from: grid.cell(x0, y0), to: grid.cell(x1, y1), length }))
    .filter(({ from, to }) => !blocked[from] && !blocked[to])
    .sort((a, b) => a.length - b.length);
}

/** Evenly spread, with the last among them. */
function sample(items, count) {
  return Array.from({ length: count }, (_, index) => items[Math.ceil(((index + 1) * items.length) / count) - 1]);
}

function lengthOf(path, { width, diagonalCost }) {
  const isStraight = (cell, index) => [1, width].includes(Math.abs(cell - path[index]));
  return path.slice(1).reduce((sum, cell, index) => sum + (isStraight(cell, index) ? 1 : diagonalCost), 0);
}

describe.skipIf(!FOLDER)("the Moving AI scenarios in MAZEFIELD_MAPS", () => {
  it("are there", () => expect(SCENARIOS).not.toEqual([]));

  it.each(SCENARIOS)("have their published lengths in %s", (file) => {
    const map = parseLevel(read(file.replace(/\.scen$/, "")), { diagonalCost: Math.SQRT2 });
    const queries = readQueries(file, map);
    for (const [pathing, count] of [
      [wasm, 16],
      [reference, 2],
    ]) {
      const field = pathing.createField(map);
      for (const { from, to, length } of sample(queries, count)) {
        const query = `${pathing.backend}, ${from} to ${to}`;
        field.setExits(to);
        // The published figures are rounded. Ours are exact, and are compared exactly with each other.
        expect(Math.abs(field.distances[from] - length), query).toBeLessThanOrEqual(0.01 + length / 100_000);
        expect(lengthOf(field.path(from), map.grid), query).toBe(field.distances[from]);
        expect(field.findPath(from, to), query).toEqual(field.path(from));
      }
    }
  });
});
