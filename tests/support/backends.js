import { reference, wasm } from "mazefield";
import { describe, expect, it } from "vitest";

/** Runs a suite once on each backend, and checks that it really is that one. */
export function onEachBackend(title, suite) {
  describe.each([
    ["wasm", wasm],
    ["reference", reference],
  ])(`${title} on %s`, (name, pathing) => {
    it("runs on that backend", () => expect(pathing.backend).toBe(name));
    suite(pathing);
  });
}
