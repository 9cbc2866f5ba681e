import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { expectError } from "../../support/errors.js";

// Players have saves like this. Neither the file nor the values below may ever change.
const TEXT = readFileSync(new URL("../../fixtures/format-4.json", import.meta.url), "utf8").trim();

onEachBackend("the frozen format 4 save", (pathing) => {
  const saved = JSON.parse(TEXT);

  it("restores the board, and writes the same text", () => {
    const board = pathing.loadBoard(saved);
    expect(board.routes).toMatchObject([
      { name: "main", reach: 2.5, reachThroughWalls: false, spread: true },
      { name: "guns", reach: 3, reachThroughWalls: true, spread: false },
    ]);
    expect(board.route("main").fields[0].exits).toEqual([13, 23, 33]);
    expect(board.lanes).toMatchObject([
      { cost: 11, waypoints: [0, 3, 13, 23, 25, 35, 38] },
      { cost: 9, waypoints: [30, 33, 38] },
      { cost: 6, waypoints: [40, 46] },
    ]);
    expect(JSON.stringify(board)).toBe(TEXT);
  });

  it("restores the wave, which plays on", () => {
    const { crowd } = pathing.loadBoard(saved);
    const { x, leg } = crowd.advance(1);
    expect([...x, ...leg]).toEqual([56, 56, 56, 60.800000000000004, 59.2, 1, 1, 1, 1, 0]);
    const arrivals = [];
    for (let second = 1; second <= 10; second++) {
      for (const { id, cell } of crowd.advance(1).arrived) arrivals.push(`${id} on ${cell} after ${second}`);
    }
    expect(arrivals).toEqual([
      "5 on 46 after 3",
      "4 on 47 after 4",
      "1 on 47 after 5",
      "2 on 47 after 5",
      "3 on 47 after 5",
    ]);
  });

  it.each(["reachThroughWalls", "spread"])("names %s when it is missing, and notices an edit to it", (key) => {
    expectError(() => pathing.loadBoard({ ...saved, [key]: undefined }), TypeError, new RegExp(key));
    expectError(() => pathing.loadBoard({ ...saved, [key]: !saved[key] }), RangeError, /checksum/);
  });
});
