/** The options `walls` and `walkable`, which pick out tiles and objects by name or by id. */

import { describe } from "../../../core/arguments.js";
import type { Labeled, MapContents } from "../contents.js";
import { listed, type Selection } from "../input.js";
import { affirmed, normalized } from "../labels.js";
import { type Rule, reasonFrom } from "./rules.js";

export const MOST_NAMES_LISTED = 40;

function checkNamesExist(option: string, names: readonly string[], contents: MapContents): void {
  const labels = [...contents.listDefinedLabels(), ...contents.objects.flatMap(({ labels }) => labels)];
  const known = labels.filter(({ truth }) => truth !== undefined);
  const keys = new Set(known.map(({ key }) => key));
  const missing = names.find((name) => !keys.has(normalized(name)));
  if (missing === undefined) return;
  const choices = listed([...new Set(known.map(({ text }) => text))], MOST_NAMES_LISTED);
  const advice = choices ? `choose from ${choices}` : "it has no names, so pass tile ids";
  const problem = `the map has no layer, class, value or property called ${describe(missing)}`;
  throw new RangeError(`${option}: ${problem}; ${advice}`);
}

export function listIds(shown: readonly Labeled[]): number[] {
  return [...new Set(shown.flatMap(({ tile }) => tile?.id ?? []))].sort((a, b) => a - b);
}

function checkIdsExist(option: string, ids: readonly number[], contents: MapContents, shown: readonly Labeled[]): void {
  const used = listIds(shown);
  const missing = ids.find((id) => !used.includes(id) && !contents.definesTile(id));
  if (missing === undefined) return;
  const advice = used.length > 0 ? `it uses ${listed(used, MOST_NAMES_LISTED)}` : "it uses none, so pass names";
  throw new RangeError(`${option}: the map has no tile with the id ${missing}; ${advice}`);
}

/**
 * Throws for a name or an id that the map does not know. One that is only defined counts, such as that of an unused tile
 * or an empty layer, so that one list serves all of a game's maps. `shown` is the map's tiles and objects.
 */
export function bySelection(
  option: string,
  selection: Selection,
  contents: MapContents,
  shown: readonly Labeled[],
): Rule {
  const names = selection.filter((each) => typeof each === "string");
  const ids = selection.filter((each) => typeof each === "number");
  if (names.length > 0) checkNamesExist(option, names, contents);
  checkIdsExist(option, ids, contents, shown);
  const keys = names.map(normalized);
  return ({ labels, tile }) => {
    if (tile?.id !== undefined && ids.includes(tile.id)) return `the tile id ${tile.id}`;
    return reasonFrom(keys.map((wanted) => affirmed(labels, ({ key }) => key === wanted)).find(Boolean));
  };
}
