import { readFileSync } from "node:fs";
import { drawBoard } from "mazefield";
import { expect, it } from "vitest";
import { checksumOf } from "../../../dist/internals.js";
import { onEachBackend } from "../../support/backends.js";
import { expectError } from "../../support/errors.js";
import { assertMigrated } from "../../support/saves.js";

// Players have saves like this. Neither the file nor the values below may ever change.
const TEXT = readFileSync(new URL("../../fixtures/format-2.json", import.meta.url), "utf8").trim();

onEachBackend("the frozen format 2 save", (pathing) => {
  const saved = JSON.parse(TEXT);

  it("restores the board, and writes the same parts", () => {
    const board = pathing.loadBoard(saved);
    expect(drawBoard(board).split("\n")).toEqual([
      "S..****C***.",
      "S***T^T.*..E",
      "S*3***T*.*..",
      "S*****T**EE.",
      "***._.T..EE.",
      "*.C..7......",
      "S.....T.....",
    ]);
    expect(board.routes).toMatchObject([
      { name: "main", checkpoints: [62, 7], bodySize: 1, reach: 1, breach: "never" },
      { name: "boss", checkpoints: [], bodySize: 2, reach: 1, breach: "when-sealed" },
      { name: "swimmer", spawns: [12, 72], exits: [23], reach: 0 },
      { name: "ram", breach: "when-cheaper" },
    ]);
    expect(board.lanes.map(({ cost }) => cost)).toEqual([18.5, 9.5, 24, 32, 9.5]);
    expect(board.lanes.map(({ breaches }) => breaches)).toEqual([[], [30, 42], [], [], [42]]);
    assertMigrated(pathing, board, TEXT);
  });

  it("restores the wave, which plays on", () => {
    const { crowd } = pathing.loadBoard(saved);
    expect([1, 2, 3, 4, 5, 6].map((id) => crowd.get(id))).toMatchObject([
      { route: "main", leg: 1, x: 32, y: 65.25483399593904, remainingCost: 10.82842712474619 },
      { route: "boss", x: 72, y: 52, attacking: 30 },
      { route: "swimmer", cell: 36, remainingCost: 26, remainingLength: 13 },
      { route: "ram", attacking: 42 },
      { flying: true, leg: 1, remainingCost: 10.061783894463968 },
      { x: -16, y: 12, cell: 0, remainingCost: 19.5 },
    ]);
    expect([...crowd.advance(2).x]).toEqual([68.11774900609144, 72, 22.62741699796952, 80, 84.21090014293634, 0]);
    expect(crowd.add({ cell: 0, speed: 1 })).toBe(8);
  });

  const withRoute = (change) => ({ routes: saved.routes.with(0, { ...saved.routes[0], ...change }) });

  it("ignores the keys that a game adds to a route, even those of a board or a grid", () => {
    const added = withRoute({ kind: "boss", width: 2, x: 1, enemies: 30, towers: [], spread: true });
    assertMigrated(pathing, pathing.loadBoard({ ...saved, ...added, spread: true }), TEXT);
  });

  it.each(Object.keys(saved.routes[0]))("says which route has lost its %s", (key) =>
    expectError(() => pathing.loadBoard({ ...saved, ...withRoute({ [key]: undefined }) }), TypeError, /routes\[0\]/),
  );

  it.each([
    ...Object.keys(saved).map((key) => [key, { [key]: undefined }]),
    ...Object.keys(saved.routes[0]).map((key) => [key, withRoute({ [key]: undefined })]),
  ])("names %s when it is missing", (key, change) =>
    expectError(() => pathing.loadBoard({ ...saved, ...change }), TypeError, new RegExp(key)),
  );

  it.each([{ reach: 2 }, { strengths: "//8CAgkp" }, withRoute({ breach: "when-cheaper" }), withRoute({ bodySize: 1 })])(
    "notices an edit (%#)",
    (change) => expectError(() => pathing.loadBoard({ ...saved, ...change }), RangeError, /checksum/),
  );

  it.each([
    [{ strengths: "AP8CAgko" }, /strength .*got 0/],
    [{ strengths: "//8C" }, /strengths/],
    [{ highGround: "AAAAAAAAAAAAAAA=" }, /tower on cell 16 is on a wall/],
    [{ highGround: "AgADAAAAAAAAAAA=" }, /high ground on cell 1/],
    [{ checkpoints: [62, 78] }, /tower on cell 78 is on a checkpoint/],
    [withRoute({ spawns: [41] }), /tower on cell 42 is on a spawn/],
    [withRoute({ name: "ram" }), /route "ram" twice/],
    [withRoute({ breach: "never" }), /route "boss", leg 0/],
  ])("refuses a broken rule even when sealed again (%#)", (change, message) => {
    const edited = { ...saved, ...change };
    expectError(() => pathing.loadBoard({ ...edited, checksum: checksumOf(edited) }), RangeError, message);
  });
});
