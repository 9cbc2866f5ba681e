import fc from "fast-check";
import { levelFromTiled } from "mazefield/tiled";
import { describe, expect, it } from "vitest";
import { picture, setIn, tmj } from "./support.js";

const solid = (map, object) => levelFromTiled(tmj(map, { type: "objectgroup", name: "solid", objects: [object] }));
const corners = (text) =>
  text
    .split(" ")
    .map((pair) => pair.split(",").map(Number))
    .map(([x, y]) => ({ x, y }));

describe("a wall covers its trace", () => {
  const MAP = { tilewidth: 16, tileheight: 16 };

  it.each([
    ["a thin rectangle", { y: 16, width: 64, height: 6 }, ".... #### ...."],
    ["a thin rectangle that ends on sides", { x: 16, y: 16, width: 32, height: 6 }, ".... .##. ...."],
    ["a rectangle of no thickness", { x: 16, width: 0, height: 32 }, ".#.. .#.. ...."],
    ["a turned rectangle", { x: 38, width: 48, height: 4, rotation: 90 }, "..#. ..#. ..#."],
    ["a thin ellipse", { y: 2, width: 48, height: 4, ellipse: true }, "###. .... ...."],
    ["a small square on a corner", { x: 12, y: 12, width: 8, height: 8 }, ".... .#.. ...."],
    ["a polyline", { polyline: corners("8,24 56,24") }, ".... #### ...."],
    ["a polyline along the border", { polyline: corners("64,-20 64,48 40,48") }, "...# ...# ..##"],
    ["a polyline from far away", { polyline: corners("-1e9,20 1e9,20") }, ".... #### ...."],
    ["a thin U", { polygon: corners("0,0 4,0 4,44 60,44 60,0 64,0 64,48 0,48") }, "#..# #..# ####"],
    ["a block with a thin arm", { polygon: corners("0,0 16,0 16,16 64,16 64,20 16,20 16,48 0,48") }, "#... #### #..."],
    ["a thick triangle", { polygon: corners("0,0 0,48 48,48") }, ".... #... ##.."],
  ])("as %s", (_, object, expected) => {
    const { grid, blocked, objects } = solid(MAP, object);
    expect([picture(grid, setIn(blocked)), picture(grid, objects[0].trace)]).toEqual([expected, expected]);
  });

  it("while `cells` and the other words keep to the corners", () => {
    const { objects, exits } = solid(MAP, { name: "exit", polyline: corners("56,24 8,24 8,8") });
    expect([objects[0].cells, objects[0].trace, exits]).toEqual([
      [7, 4, 0],
      [7, 6, 5, 4, 0],
      [0, 4, 7],
    ]);
  });
});

const between = (min, max) => fc.integer({ min, max });
const SIDE = 10;
const maps = fc
  .record({
    orientation: fc.constantFrom("orthogonal", "isometric", "oblique", "staggered", "hexagonal", "hexagonal"),
    staggeraxis: fc.constantFrom("x", "y"),
    staggerindex: fc.constantFrom("odd", "even"),
  })
  .map((map) => ({ ...map, width: SIDE, height: SIDE, tilewidth: 20, tileheight: 20, hexsidelength: 10, skewx: 7 }));
/** Half of them are snapped to sides, corners and centres. */
const coordinates = fc.oneof(
  between(-40, 240),
  between(-4, 24).map((step) => 10 * step),
);
const points = fc.record({ x: coordinates, y: coordinates });

/** From the coordinates in which objects are saved to the grid's world. */
function inWorld({ orientation, skewx }, { fromMap }, { x, y }) {
  if (orientation === "isometric") return { x, y };
  return fromMap({ x: orientation === "oblique" ? x + (y * skewx) / 20 : x, y });
}

const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const separates = (a, b, c, d) => turn(a, b, c) * turn(a, b, d) < -1e-3;
const cross = (a, b, c, d) => separates(a, b, c, d) && separates(c, d, a, b);

/** By brute force, the steps from side to side between free cells that cross a polyline of the grid's world. */
function leaks({ grid, blocked }, line) {
  const free = setIn(blocked.map((wall) => 1 - wall));
  const steps = free.flatMap((from) =>
    grid
      .neighbors(from)
      .filter((to) => !blocked[to] && shareSide(grid, from, to))
      .map((to) => [from, to]),
  );
  return steps.filter(([from, to]) =>
    line.slice(1).some((end, index) => cross(line[index], end, grid.center(from), grid.center(to))),
  );
}

function shareSide(grid, a, b) {
  const [from, to] = [grid.center(a), grid.center(b)];
  return Math.abs(Math.hypot(from.x - to.x, from.y - to.y) - grid.cellSize) < 1e-6;
}

describe("on any map", () => {
  it("no step crosses a polyline, whose trace holds its cells", () => {
    const property = fc.property(maps, fc.array(points, { minLength: 2, maxLength: 5 }), (map, polyline) => {
      const level = solid(map, { polyline });
      expect(
        leaks(
          level,
          polyline.map((corner) => inWorld(map, level, corner)),
        ),
      ).toEqual([]);
      expect(level.objects[0].trace).toEqual(expect.arrayContaining(level.objects[0].cells));
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it("a segment's trace goes from side to side, through only cells that it meets", () => {
    const inner = fc.record({ x: between(20, 90), y: between(20, 90) });
    const property = fc.property(maps, inner, inner, (map, from, to) => {
      const level = solid(map, { polyline: [from, to] });
      const {
        grid,
        objects: [{ cells, trace }],
      } = level;
      const [a, b] = [from, to].map((end) => inWorld(map, level, end));
      expect([trace[0], trace.at(-1)]).toEqual([cells[0], cells.at(-1)]);
      expect(trace.slice(1).filter((cell, index) => !shareSide(grid, trace[index], cell))).toEqual([]);
      for (const cell of trace) {
        const turns = grid.outline(cell).map((corner) => turn(a, b, corner));
        expect([Math.min(...turns) < 0.01, Math.max(...turns) > -0.01]).toEqual([true, true]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it("no step crosses a thin L, however it is turned", () => {
    const frames = fc.record({
      x: between(0, 100),
      y: between(0, 100),
      side: between(50, 120),
      wall: between(1, 12),
      angle: between(0, 23),
    });
    const property = fc.property(maps, frames, (map, { x, y, side, wall, angle }) => {
      const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((angle * Math.PI) / 12));
      const bend = (inset, end) =>
        [
          [end, inset],
          [inset, inset],
          [inset, end],
        ].map(([u, v]) => ({ x: x + u * cos - v * sin, y: y + u * sin + v * cos }));
      const level = solid(map, { polygon: [...bend(0, side), ...bend(wall, side).reverse()] });
      const middle = bend(wall / 2, side - 1).map((corner) => inWorld(map, level, corner));
      expect(leaks(level, middle)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it("a thick rectangle's trace is its cells", () => {
    const rectangles = fc.record({
      x: coordinates,
      y: coordinates,
      width: between(45, 150),
      height: between(45, 150),
      rotation: between(0, 359),
    });
    const property = fc.property(maps, rectangles, (map, rectangle) => {
      const [{ cells, trace }] = solid(map, rectangle).objects;
      expect(trace).toEqual(cells);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
