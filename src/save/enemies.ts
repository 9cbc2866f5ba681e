import { flag, integerIn, nonNegative } from "../arguments.js";
import { readCell } from "../cells.js";
import { type CrowdState, type EnemyState, MAX_ENEMIES, MAX_ID } from "../crowd/crowd.js";
import { type Json, readList } from "./json.js";

export function needsFormat2(_crowd: CrowdState): boolean {
  return false;
}

export function writeEnemies(crowd: CrowdState, _format: number, _routeNames: readonly string[]): readonly unknown[] {
  return crowd.enemies;
}

export function readCrowd(json: Json, _format: number, size: number, _routeNames: readonly string[]): CrowdState {
  const lastId = integerIn("lastId", json.lastId, 0, MAX_ID);
  let previousId = 0;
  const enemies = Array.from(readList("enemies", json.enemies, MAX_ENEMIES), (row, index): EnemyState => {
    const name = `enemies[${index}]`;
    const [id, from, to, travelled, speed, flying] = readList(name, row, 6);
    previousId = integerIn(`the id in ${name}`, id, previousId + 1, lastId);
    return [
      previousId,
      readCell(`"from" in ${name}`, from, size),
      readCell(`"to" in ${name}`, to, size),
      nonNegative(`"travelled" in ${name}`, travelled),
      nonNegative(`"speed" in ${name}`, speed),
      flag(`"flying" in ${name}`, flying),
    ];
  });
  return { lastId, enemies };
}
