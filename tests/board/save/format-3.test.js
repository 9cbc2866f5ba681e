import { expect, it } from "vitest";
import { checksumOf } from "../../../dist/src/board/save/encoding.js";
import { onEachBackend } from "../../support/backends.js";
import { level } from "../../support/levels.js";
import { throughText } from "../../support/saves.js";

onEachBackend("format 3", (pathing) => {
  const boardWith = (options) => pathing.createBoard({ ...level("S.../..../...E"), ...options });

  it.each([{ reach: 1.5 }, { routes: { archer: { reach: 0.25 } } }])(
    "is written for %j, and opens whole",
    (options) => {
      const board = boardWith(options);
      expect(board.toJSON().format).toBe(3);
      const loaded = pathing.loadBoard(throughText(board));
      expect(loaded.routes.map(({ reach }) => reach)).toEqual(board.routes.map(({ reach }) => reach));
      expect(loaded.lanes).toEqual(board.lanes);
    },
  );

  it("is not written for a whole reach", () => {
    expect(boardWith({ reach: 2 }).toJSON().format).toBe(2);
  });

  it("has a part that format 2 may not claim", () => {
    const saved = { ...throughText(boardWith({ reach: 1.5 })), format: 2 };
    expect(() => pathing.loadBoard({ ...saved, checksum: checksumOf(saved) })).toThrow(
      /a fractional reach, which format 2 cannot hold/,
    );
  });
});
