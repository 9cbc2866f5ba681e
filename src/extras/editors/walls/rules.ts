/** The ways to tell which tiles and objects are walls. */

import { describe } from "../../../core/arguments.js";
import { type Labeled, LabeledObject, type MapContents } from "../contents.js";
import { listed } from "../input.js";
import { affirmed, describeLabel, isHighGround, type Label, type LabelKind, normalized, says } from "../labels.js";
import { endsInWallName, isOwnWallWord, isUsualWallName, mentionsWall } from "./names.js";

/** Why a tile or an object is a wall, as `wallsFrom` lists it. Undefined if it is no wall. */
export type WallRule = (candidate: Labeled) => string | undefined;

const reasonFrom = (label: Label | undefined): string | undefined => label && describeLabel(label);

/** High ground is a wall, whatever else is. */
const byHighGround: WallRule = ({ labels }) => reasonFrom(affirmed(labels, isHighGround));

const byOwnWords: WallRule = (candidate) =>
  reasonFrom(affirmed(candidate.labels, isOwnWallWord)) ?? byHighGround(candidate);

// ── The `walls` option

const MOST_NAMES_LISTED = 40;

/** An unused tile or an empty layer counts, so that one list of names serves all of a game's maps. */
function checkNamesExist(names: readonly string[], contents: MapContents): void {
  const labels = [...contents.listDefinedLabels(), ...contents.objects.flatMap(({ labels }) => labels)];
  const known = labels.filter(({ truth }) => truth !== undefined);
  const keys = new Set(known.map(({ key }) => key));
  const missing = names.find((name) => !keys.has(normalized(name)));
  if (missing === undefined) return;
  const choices = listed([...new Set(known.map(({ text }) => text))], MOST_NAMES_LISTED);
  const advice = choices ? `choose from ${choices}` : "it has no names, so pass tile ids";
  throw new RangeError(`walls: the map has no layer, class, value or property called ${describe(missing)}; ${advice}`);
}

function byOption(walls: readonly (string | number)[], contents: MapContents): WallRule {
  const names = walls.filter((wall) => typeof wall === "string");
  if (names.length > 0) checkNamesExist(names, contents);
  const keys = names.map(normalized);
  const ids = new Set<unknown>(walls.filter((wall) => typeof wall === "number"));
  return (candidate) => {
    const { labels, tile } = candidate;
    if (ids.has(tile?.id)) return `the tile id ${tile?.id}`;
    const named = keys.map((wanted) => affirmed(labels, ({ key }) => key === wanted)).find(Boolean);
    return reasonFrom(named) ?? byHighGround(candidate);
  };
}

// ── Guesses

const LAYER_NAMES: readonly LabelKind[] = ["group", "layer", "layer class"];
/** The labels that say what kind of thing a tile or an object is. */
const KIND_NAMES: readonly LabelKind[] = ["class", "value", "value group", "entity", "tag"];

const deniesWall = (label: Label): boolean => label.truth === false && (isOwnWallWord(label) || endsInWallName(label));

const isSpawnOrExit = ({ labels }: Labeled): boolean => says(labels, "spawn") || says(labels, "exit");

/**
 * Makes a test for what lies in a layer of walls but is called something else, such as water or a ladder. A polyline or
 * a polygon is drawn there only to be collided with. An object's name is often a mere note, such as "left" or "house",
 * so it counts only in a layer that names its walls too.
 */
function otherKindTest(objects: readonly LabeledObject[]): (candidate: Labeled) => boolean {
  const isNamedWall = ({ labels }: Labeled): boolean =>
    labels.some((label) => label.kind === "name" && mentionsWall(label));
  const layersThatNameWalls = new Set(objects.filter(isNamedWall).map(({ item }) => item.layer));
  return (candidate) => {
    if (candidate instanceof LabeledObject && candidate.isOutline) return false;
    const namesCount = layersThatNameWalls.has(candidate.item.layer);
    const own = candidate.labels.filter(({ kind }) => KIND_NAMES.includes(kind) || (kind === "name" && namesCount));
    return own.length > 0 && !own.some(mentionsWall);
  };
}

function byNames(isWallName: (label: Label) => boolean, isOtherKind: (candidate: Labeled) => boolean): WallRule {
  return (candidate) => {
    const label = affirmed(candidate.labels, (each) => isWallName(each) || deniesWall(each));
    if (!label || isSpawnOrExit(candidate)) return undefined;
    return LAYER_NAMES.includes(label.kind) && isOtherKind(candidate) ? undefined : describeLabel(label);
  };
}

const byShapes: WallRule = (candidate) =>
  candidate.tile?.hasShapes && !candidate.labels.some(deniesWall) && !isSpawnOrExit(candidate)
    ? "collision shapes"
    : undefined;

/** The rules to try, in order. The first that puts a wall on the map stands. */
export function* wallRules(contents: MapContents, walls?: readonly (string | number)[]): Generator<WallRule> {
  if (walls) {
    yield byOption(walls, contents);
    return;
  }
  yield byOwnWords;
  const isOtherKind = otherKindTest(contents.objects);
  yield byNames(isUsualWallName, isOtherKind);
  yield byNames(endsInWallName, isOtherKind);
  yield byShapes;
}
