import { drawBoard } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

onEachBackend("drawBoard", (pathing) => {
  it("shows terrain, towers, costs and the lane as they are now", () => {
    const board = pathing.createBoard(level("S...E/...../#_7.."));
    expect(drawBoard(board)).toBe("S***E\n.....\n#_7..");
    board.place(2);
    board.setCost(14, 10);
    expect(drawBoard(board)).toBe("S.T.E\n.***.\n#_7.+");
  });

  it("shows a closed exit as the wall that it is", () => {
    expect(drawBoard(pathing.createBoard({ ...level("#S.E"), exits: [0, 3] }))).toBe("#S*E");
  });

  it.each([
    ["odd-r", "S * E\n # 5 _"],
    ["even-r", " S * E\n# 5 _"],
    ["odd-q", "S   E\n  *\n#   _\n  5"],
    ["even-q", "  *\nS   E\n  5\n#   _"],
  ])("staggers %s hexagons", (layout, text) => {
    expect(drawBoard(pathing.createBoard(level("S.E/#5_", { layout })))).toBe(text);
  });

  it("refuses a field", () => {
    expectError(() => drawBoard(pathing.createField(level("S.E"))), TypeError, /board must be a board/);
  });
});
