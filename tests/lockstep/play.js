import { pathing, reference } from "mazefield";
import { seeded } from "../support/random.js";
import { GRIDS, SCENES } from "./game.js";
import { createHash } from "./hash.js";

/** A hash for each scene on each grid, so that a mismatch says where to look. */
export function playOn(backend) {
  const hashes = {};
  for (const [title, scene] of Object.entries(SCENES)) {
    for (const [kind, grid] of Object.entries(GRIDS)) {
      const { note, digest } = createHash();
      scene({ pathing: backend, grid, random: seeded(grid.size), note });
      hashes[`${title}, ${kind}`] = digest();
    }
  }
  return hashes;
}

/** What an engine sends back, as JSON. Its keys are the backends that ran, so a silent fallback shows. */
export function report() {
  try {
    return JSON.stringify({ [pathing.backend]: playOn(pathing), reference: playOn(reference) });
  } catch (error) {
    return JSON.stringify({ error: `${error}\n${error.stack}` });
  }
}
