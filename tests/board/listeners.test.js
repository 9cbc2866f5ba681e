import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { thrownBy } from "../support/errors.js";
import { level } from "../support/levels.js";

onEachBackend("listeners", (pathing) => {
  function setUp() {
    const board = pathing.createBoard(level("S..E/..../#..."));
    const heard = [];
    const listen = (name) => board.onChange(({ type, cells }) => heard.push(`${name} ${type} ${cells}`));
    return { board, heard, listen };
  }

  it("hear once of each edit, with just the cells that changed", () => {
    const { board, heard, listen } = setUp();
    listen("a");
    board.place([10, 9, 10]);
    board.remove([8, 10, 11]);
    board.setCost(5, 3);
    board.setCost([6, 5, 4], 3);
    expect(heard).toEqual(["a place 9,10", "a remove 10", "a cost 5", "a cost 4,6"]);
  });

  it("hear nothing of what changes nothing", () => {
    const { board, heard, listen } = setUp();
    listen("a");
    board.place(0);
    board.remove(8);
    board.setCost(5, 1);
    board.check(1);
    board.preview(1);
    board.gains();
    board.crowd.add({ cell: 0, speed: 1 });
    board.crowd.advance(9);
    expect(heard).toEqual([]);
  });

  it("find the board up to date", () => {
    const { board } = setUp();
    const id = board.crowd.add({ cell: 0, speed: 1 });
    const look = () => [board.towers, board.lanes[0].cost, board.preview(1).reason, board.crowd.get(id).remainingCost];
    expect(look()).toEqual([[], 3, undefined, 3]);
    const seen = [];
    board.onChange(() => seen.push(look()));
    board.place([1, 2]);
    expect(seen).toEqual([[[1, 2], 5, "blocked", 5]]);
  });

  it("all hear of one edit before any hears of the edit that it led to", () => {
    const { board, heard, listen } = setUp();
    listen("a");
    board.onChange(({ type }) => type === "place" && board.remove(5));
    listen("b");
    board.place(5);
    expect(heard).toEqual(["a place 5", "b place 5", "a remove 5", "b remove 5"]);
  });

  it("can unsubscribe, twice or in the middle of an announcement, and the rest still hear", () => {
    const { board, heard, listen } = setUp();
    const stopA = listen("a");
    board.onChange(() => {
      stopA();
      stopB();
    });
    const stopB = listen("b");
    listen("c");
    board.place(5);
    board.place(6);
    expect(heard).toEqual(["a place 5", "c place 5", "c place 6"]);
  });

  it("that throw undo nothing and silence nobody, and the first error comes out afterwards", () => {
    const { board, heard, listen } = setUp();
    const errors = [new Error("first"), new Error("second")];
    const stops = errors.map((error) =>
      board.onChange(() => {
        board.setCost(6, 2);
        throw error;
      }),
    );
    listen("a");
    expect(thrownBy(() => board.place(5))).toBe(errors[0]);
    expect(board.towers).toEqual([5]);
    for (const stop of stops) stop();
    board.remove(5);
    expect(heard).toEqual(["a place 5", "a cost 6", "a remove 5"]);
  });
});
