import { reference, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { describe, expect, it } from "vitest";

/** Runs a suite on each backend, the wasm one with its assertions off and on, and checks that it really is that one. */
export function onEachBackend(title, suite) {
  describe.each([
    ["wasm", "wasm", wasm],
    ["checked wasm", "wasm", checked],
    ["reference", "reference", reference],
  ])(`${title} on %s`, (_, backend, pathing) => {
    it("runs on that backend", () => expect(pathing.backend).toBe(backend));
    suite(pathing);
  });
}
