import { pathing } from "mazefield";
import { levelFromTiled } from "mazefield/tiled";
import { expect, it } from "vitest";
import { picture, setIn, survey, tmj } from "./support.js";

/** A layer of one chunk of 8 x 6 tiles, whose corner is at column -2 and row -1. */
function layer(name, idAt) {
  const data = Array.from({ length: 48 }, (_, index) => Number(idAt((index % 8) - 2, Math.floor(index / 8) - 1)));
  return { type: "tilelayer", name, chunks: [{ x: -2, y: -1, width: 8, height: 6, data }] };
}

const isPainted = (x, y) => x >= 0 && x < 5 && y >= 0 && y < 3;
const WALLS = layer("Walls", (x, y) => isPainted(x, y) && x === 2);
const GROUND = layer("Ground", (x, y) => isPainted(x, y) && !(x === 0 && y === 0));
const drawn = ({ grid, blocked }) => picture(grid, setIn(blocked));

it.each([
  ["its own words", {}],
  ["walls", { walls: "Walls" }],
  ["read", { read: ({ tiles }) => ({ blocked: tiles.length > 1 }) }],
])("a wall across what is painted seals it, by %s", (_, options) => {
  const level = levelFromTiled(tmj({ infinite: true }, GROUND, WALLS), options);
  expect(drawn(level)).toBe("######## ##..#..# ##..#..# ##..#..# ######## ########");
  expect(pathing.createField(level).findPath(level.grid.cell(2, 1), level.grid.cell(6, 1))).toEqual([]);
});

it.each([
  ["a point", { x: -5, y: 35, point: true }, "######## #...#### #...#### #...#### #....### ########"],
  [
    "a line that leaves the grid",
    { x: 25, y: 15, polyline: [0, 99].map((x) => ({ x, y: 0 })) },
    "######## #####... #####... #####... ######## ########",
  ],
])("%s widens the box", (_, object, expected) => {
  expect(drawn(levelFromTiled(tmj({ infinite: true }, WALLS, { type: "objectgroup", objects: [object] })))).toBe(
    expected,
  );
});

it.each([
  ["a point on the bottom edge", { x: 45, y: 30, point: true }],
  ["a point on the far corner", { x: 50, y: 30, point: true }],
  ["a line along two edges", { polyline: [0, 50, 50].map((x, index) => ({ x, y: index < 2 ? 30 : 0 })) }],
  ["a line that ends on an edge", { polyline: [0, 45].map((x) => ({ x, y: x ? 30 : 15 })) }],
  ["a flat rectangle on an edge", { x: 0, y: 30, width: 50, height: 0 }],
])("%s has the cells that it has on a finite map, and opens no way round", (_, object) => {
  const objects = { type: "objectgroup", objects: [object] };
  const infinite = levelFromTiled(tmj({ infinite: true }, GROUND, WALLS, objects));
  const finite = levelFromTiled(tmj({ width: 5, height: 3 }, objects));
  const centers = ({ grid, objects: [{ cells, trace }] }) => [...cells, ...trace].map((cell) => grid.center(cell));
  expect(centers(infinite)).toEqual(centers(finite));
  expect(drawn(infinite)).toBe("######## ##..#..# ##..#..# ##..#..# ######## ########");
});

it.each(["isometric", "staggered", "hexagonal"])(
  "the box of a map that is %s is in Tiled's columns and rows",
  (orientation) => {
    const { grid, cells, blocked } = survey(
      levelFromTiled,
      tmj({ infinite: true, orientation }, layer("A", isPainted)),
    );
    const painted = cells.filter(({ tiles }) => tiles.length > 0).map(({ x, y }) => grid.cell(x, y));
    expect(painted).toHaveLength(15);
    expect(setIn(blocked.map((wall) => 1 - wall))).toEqual(painted);
  },
);

it("a finite map keeps its empty margin, and an infinite one with nothing drawn is open", () => {
  const finite = tmj({}, { type: "tilelayer", data: [1, ...Array(11).fill(0)] });
  const blank = tmj(
    { infinite: true },
    layer("A", () => 0),
  );
  expect([finite, blank].map((map) => setIn(levelFromTiled(map).blocked))).toEqual([[], []]);
});
