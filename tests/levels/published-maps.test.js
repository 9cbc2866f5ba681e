import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseLevel, reference, wasm } from "mazefield";
import { describe, expect, it } from "vitest";

const FOLDER = process.env.MAZEFIELD_MAPS;
const SCENARIOS = FOLDER ? readdirSync(FOLDER).filter((file) => file.endsWith(".scen")) : [];

const read = (file) => readFileSync(join(FOLDER, file), "utf8");

/** Shortest first, without those that start or end on what a level takes for a wall, such as water. */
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

/** The published figures are rounded. Ours are exact, and are compared exactly with each other. */
const agrees = (distance, length) => Math.abs(distance - length) <= 0.01 + length / 100_000;

/**
 * These lengths were measured on a version of the map with a few of its walls open: some lines even start on one,
 * and opening column 102, row 298 alone accounts for 45 of them. Each is short by a diagonal step at most.
 */
const ERRATA = { "battleground.map.scen": { lines: 55, shortBy: 1.42 } };

function load(file) {
  const map = parseLevel(read(file.replace(/\.scen$/, "")), { diagonalCost: Math.SQRT2 });
  return { map, queries: readQueries(file, map) };
}

function solve(field, { from, to }) {
  field.setExits(to);
  return field.distances[from];
}

describe.skipIf(!FOLDER)("the Moving AI scenarios in MAZEFIELD_MAPS", () => {
  it("are there", () => expect(SCENARIOS).not.toEqual([]));

  it.each(SCENARIOS)("have their published lengths in %s", (file) => {
    const { map, queries } = load(file);
    const field = wasm.createField(map);
    const { lines = 0, shortBy = 0 } = ERRATA[file] ?? {};
    const asked = lines > 0 ? queries : sample(queries, 100);
    const differing = asked.filter((query) => !agrees(solve(field, query), query.length));
    expect(differing).toHaveLength(lines);
    for (const query of differing) {
      expect(solve(field, query)).toBeGreaterThan(query.length);
      expect(solve(field, query)).toBeLessThan(query.length + shortBy);
    }
  });

  it.each(SCENARIOS)("have the same paths from the walker and from A*, on both backends, in %s", (file) => {
    const { map, queries } = load(file);
    const [fast, plain] = [wasm, reference].map((pathing) => pathing.createField(map));
    const asked = sample(queries, 16);
    for (const query of asked) {
      const distance = solve(fast, query);
      const path = fast.path(query.from);
      expect(lengthOf(path, map.grid)).toBe(distance);
      expect(fast.findPath(query.from, query.to)).toEqual(path);
    }
    for (const query of sample(asked, 2)) {
      expect(solve(plain, query)).toBe(solve(fast, query));
      expect(plain.findPath(query.from, query.to)).toEqual(fast.path(query.from));
    }
  });
});
