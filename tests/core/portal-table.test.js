import { describe, expect, it } from "vitest";
import { NO_PORTALS } from "../../dist/internals.js";
import { seeded } from "../support/random.js";

const byEnds = (a, b) => a.from - b.from || a.to - b.to;
const keyOf = ({ from, to }) => `${from} ${to}`;

describe("a portal table", () => {
  // With few cells to start from, one cell's portals span several chunks.
  it.each([3, 60])("agrees with a plain map through edits, with portals from %i cells", (fromCount) => {
    const random = seeded(fromCount);
    const toCount = 3000 / fromCount;
    const anyPortal = () => ({ from: random.below(fromCount), to: random.below(toCount), length: 1 + random.below(3) });
    let [table, model, mostChunks] = [NO_PORTALS, new Map(), 0];
    for (let edit = 0; edit < 60; edit++) {
      const [before, modelBefore] = [table, new Map(model)];
      const count = random.pick([1, 5, 900]);
      const removed = edit % 20 === 19 ? table.all() : table.all().splice(random.below(table.count + 1), count >> 1);
      const added = edit === 39 ? [] : Array.from({ length: count }, anyPortal);
      table = table.with(removed, added);
      for (const portal of removed) model.delete(keyOf(portal));
      for (const portal of added) model.set(keyOf(portal), portal);

      const all = [...model.values()].sort(byEnds);
      const probe = anyPortal();
      expect([table.count, table.all()]).toEqual([all.length, all]);
      expect(table.from(probe.from)).toEqual(all.filter(({ from }) => from === probe.from));
      expect(table.into(probe.to)).toEqual(all.filter(({ to }) => to === probe.to));
      expect(all.every(({ from, to, length }) => table.lengthOf(from, to) === length)).toBe(true);
      const differs = (portal) => model.get(keyOf(portal))?.length !== modelBefore.get(keyOf(portal))?.length;
      const ends = [...all, ...modelBefore.values()].filter(differs).flatMap(({ from, to }) => [from, to]);
      expect(table.differingEnds(before)).toEqual([...new Set(ends)].sort((a, b) => a - b));
      expect(before.all()).toEqual([...modelBefore.values()].sort(byEnds));
      mostChunks = Math.max(mostChunks, table.byFrom.chunks.length);
    }
    expect(mostChunks).toBeGreaterThan(5);
  });

  it("shares all but 5 KB with the table before an edit of one portal", () => {
    const before = NO_PORTALS.with(
      [],
      Array.from({ length: 60_000 }, (_, from) => ({ from, to: from + 7, length: 1 })),
    );
    const after = before.with([], [{ from: 30_000, to: 5, length: 1 }]);
    const buffersOf = ({ byFrom, byTo }) => [...byFrom.chunks, ...byTo.chunks].map(({ buffer }) => buffer);
    const old = new Set(buffersOf(before));
    const fresh = buffersOf(after).filter((buffer) => !old.has(buffer));
    expect(after.count).toBe(60_001);
    expect(fresh.reduce((sum, { byteLength }) => sum + byteLength, 0)).toBeLessThan(5000);
  });
});
