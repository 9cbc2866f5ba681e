import { readFileSync } from "node:fs";
import { drawBoard } from "mazefield";
import { expect, it } from "vitest";
import { checksumOf } from "../../../dist/internals.js";
import { onEachBackend } from "../../support/backends.js";
import { assertMigrated } from "../../support/saves.js";

// Players have saves like these. Neither the files nor the values below may ever change.
const [TEXT, DIAGONAL] = ["format-1", "format-1-diagonal"].map((name) =>
  readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), "utf8"),
);

onEachBackend("the frozen format 1 save", (pathing) => {
  it("restores the board", () => {
    const board = pathing.loadBoard(JSON.parse(TEXT));
    expect(board.grid).toMatchObject({ width: 9, height: 5, diagonalCost: 1.5, cellSize: 16, origin: { x: -8, y: 4 } });
    expect(drawBoard(board).split("\n")).toEqual(["S...#...E", "*._.#.3T.", "*..T..9..", "*##T.***.", "S****_..E"]);
    expect([board.spawns, board.field.exits, board.towers]).toEqual([
      [0, 36],
      [8, 44],
      [16, 21, 30],
    ]);
    expect([15, 24, 41].map((cell) => board.field.costs[cell])).toEqual([3, 9, 200]);
    expect([11, 40, 41].map((cell) => board.check(cell).reason)).toEqual(Array(3).fill("unbuildable"));
    expect(board.lanes.map(({ cost }) => cost)).toEqual([13, 9]);
  });

  it("restores the wave, which plays on", () => {
    const { crowd } = pathing.loadBoard(JSON.parse(TEXT));
    expect([1, 3, 4, 5].map((id) => crowd.get(id))).toMatchObject([
      { id: 1, x: 0, y: 23.2, cell: 9, speed: 1, flying: false, remainingCost: 12.3 },
      { id: 3, x: 28, y: 76, cell: 38, speed: 2.5, flying: false, remainingCost: 7.25 },
      { id: 4, x: 72.4, y: 12, cell: 5, speed: 0.75, flying: true, remainingCost: 3.475 },
      { id: 5, x: 80, y: 44, cell: 23, speed: 0, flying: false, remainingCost: 4 },
    ]);
    const frame = crowd.advance(4);
    expect([...frame.ids]).toEqual([1, 4, 5]);
    expect([...frame.x]).toEqual([11.200000000000003, 120.4, 80]);
    expect([...frame.y]).toEqual([76, 12, 44]);
    expect([...frame.remainingCost]).toEqual([8.3, 0.4750000000000001, 4]);
    expect(crowd.add({ cell: 0, speed: 1 })).toBe(7);
  });
});

onEachBackend("the frozen format 1 save with walkers in mid-diagonal", (pathing) => {
  const load = () => pathing.loadBoard(JSON.parse(DIAGONAL));

  it("restores their places, and writes the same parts", () => {
    const board = load();
    expect([1, 2].map((id) => board.crowd.get(id))).toMatchObject([
      { x: 13.535533905932738, y: -11.464466094067262, cell: 0, remainingCost: 5.731489315447778 },
      { x: 24.14213562373095, y: -0.8578643762690499, cell: 7, remainingCost: 4.235958635082128 },
    ]);
    assertMigrated(pathing, board, DIAGONAL);
  });

  it("ignores the keys that a game adds, even those of a grid", () => {
    assertMigrated(pathing, pathing.loadBoard({ ...JSON.parse(DIAGONAL), x: 1, kind: "quick", routes: 2 }), DIAGONAL);
  });

  it("ignores the keys that a game adds to the grid and its origin", () => {
    const saved = JSON.parse(DIAGONAL);
    Object.assign(saved.grid, { name: "Level 1", x: 3, costs: 1 });
    Object.assign(saved.grid.origin, { name: "corner", width: 2 });
    assertMigrated(pathing, pathing.loadBoard(saved), DIAGONAL);
  });

  it("opens with an origin too far out for a new grid", () => {
    const saved = JSON.parse(DIAGONAL);
    saved.grid.origin.x = 1e17;
    expect(pathing.loadBoard({ ...saved, checksum: checksumOf(saved) }).grid.origin.x).toBe(1e17);
  });

  it("has them hold the cells beside their steps", () => {
    const board = load();
    const held = board.grid.rect(0, 0, 6, 4).filter((cell) => board.check(cell).reason === "enemy");
    expect(held).toEqual([1, 6, 7, 8, 10, 13, 14]);
  });

  it("plays on", () => {
    const { arrived, ids, x, y, remainingCost } = load().crowd.advance(1.25);
    expect(arrived.map(({ id }) => id)).toEqual([2, 3]);
    expect([...ids, ...x, ...y, ...remainingCost]).toEqual([
      1, 22.374368670764582, -2.625631329235419, 4.485213748476403,
    ]);
  });
});
