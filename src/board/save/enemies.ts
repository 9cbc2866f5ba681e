import { finite, flag, integer, integerIn, nonNegative, oneOf } from "../../core/arguments.js";
import { readCell } from "../../core/cells.js";
import { MAX_PORTAL_LENGTH } from "../../core/portals.js";
import { MAX_ENEMIES } from "../../crowd/slots.js";
import { type CrowdState, EnemyItems, type EnemyState, MAX_ID } from "../../crowd/state.js";
import { type Json, readList } from "./json.js";

export function readCrowd(json: Json, size: number, routeNames: readonly string[]): CrowdState {
  const lastId = integerIn("lastId", json.lastId, 0, MAX_ID);
  let previousId = 0;
  const enemies = Array.from(readList("enemies", json.enemies, MAX_ENEMIES), (row, index): EnemyState => {
    const name = `enemies[${index}]`;
    const items = readList(name, row, EnemyItems.OnWayIn);
    const [id, from, to, travelled, speed, flying, route, leg, x, y] = items;
    previousId = integerIn(`the id in ${name}`, id, previousId + 1, lastId);
    const plain = [
      previousId,
      readCell(`"from" in ${name}`, from, size),
      readCell(`"to" in ${name}`, to, size),
      nonNegative(`"travelled" in ${name}`, travelled),
      nonNegative(`"speed" in ${name}`, speed),
      flag(`"flying" in ${name}`, flying),
    ] as const;
    if (items.length === EnemyItems.Plain) return plain;
    const onLeg = [oneOf(`"route" in ${name}`, route, routeNames), integer(`"leg" in ${name}`, leg)] as const;
    if (items.length === EnemyItems.OnLeg) return [...plain, ...onLeg];
    if (items.length === EnemyItems.InPortal) {
      return [...plain, ...onLeg, integerIn(`"length" in ${name}`, items[8], 1, MAX_PORTAL_LENGTH)];
    }
    return [...plain, ...onLeg, finite(`"x" in ${name}`, x), finite(`"y" in ${name}`, y)];
  });
  return { lastId, enemies };
}
