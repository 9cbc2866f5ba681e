import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { CORNERS } from "./large-maps.js";

/** A list of the cells of a 4096 x 4096 map is 128 MB, and lists for 200 zones on 256 x 256 are 59 MB. */
const HEAP_MB = 32;

function measure(jobs, countSteps) {
  const script = ["tests/extras/editors/measure-reading.js", JSON.stringify({ jobs, countSteps })];
  return JSON.parse(execFileSync(process.execPath, [`--max-old-space-size=${HEAP_MB}`, ...script]));
}

it("reads one rectangle over all of the largest map in a small heap", () => {
  const jobs = [
    { format: "orthogonal", withRead: true },
    { format: "orthogonal", withRead: false },
    { format: "orthogonal", withRead: false, name: "MainCollisions" },
    { format: "LDtk", withRead: false },
  ].map((job) => ({ ...job, content: "one rectangle", side: 4096 }));
  expect(measure(jobs, false)).toEqual(jobs.map(() => ({ walls: 4096 ** 2 })));
});

it.each([
  ["orthogonal", "rectangles", false],
  ["orthogonal", "ellipses", true],
  ["isometric", "capsules", false],
  ["pointy hexagons", "rectangles", true],
  ["flat hexagons", "ellipses", false],
  ["LDtk", "rectangles", true],
])("%s: 200 overlapping %s take the steps of a few tile layers (with `read`: %s)", (format, shapes, withRead) => {
  const [tiles, zones] = measure(
    ["tiles", shapes].map((content) => ({ format, content, side: 256, withRead })),
    true,
  );
  expect(zones.walls).toBeGreaterThan(tiles.walls / 4);
  expect(zones.steps / tiles.steps).toBeLessThan(10);
});

it.each(["orthogonal", "flat hexagons"])("%s: a polygon takes steps by rows times corners", (format) => {
  const side = 256;
  const [polyline, polygon] = measure(
    ["polyline", "polygon"].map((content) => ({ format, content, side, name: "unbuildable" })),
    true,
  );
  expect(polygon.walls).toBeGreaterThan(side ** 2 / 4);
  expect(polygon.steps / (side * CORNERS)).toBeLessThan(40);
  expect(polyline.steps).toBeLessThan(polygon.steps / 10);
});

it.each(["orthogonal", "flat hexagons"])("%s: so does the trace of a wall, in a small heap", (format) => {
  const side = 256;
  const jobs = ["polyline", "polygon"].map((content) => ({ format, content, side }));
  for (const { walls, steps } of measure(jobs, true)) {
    expect(walls).toBeGreaterThan(side ** 2 / 2);
    expect(steps / (side * CORNERS)).toBeLessThan(60);
  }
});
