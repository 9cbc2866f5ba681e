/** The ways to tell from a map's own words which tiles and objects are walls. */

import { type Labeled, LabeledObject } from "../contents.js";
import { affirmed, describeLabel, isHighGround, type Label, type LabelKind, says } from "../labels.js";
import { endsInWallName, isOwnWallWord, isUsualWallName, mentionsWall } from "./names.js";

/** Why a tile or an object is picked out, as `wallsFrom` lists it. Undefined if it is not. */
export type Rule = (candidate: Labeled) => string | undefined;

export const reasonFrom = (label: Label | undefined): string | undefined => label && describeLabel(label);

export const byHighGround: Rule = ({ labels }) => reasonFrom(affirmed(labels, isHighGround));

const byOwnWords: Rule = ({ labels }) => reasonFrom(affirmed(labels, isOwnWallWord));

const LAYER_NAMES: readonly LabelKind[] = ["group", "layer", "layer class"];
/** The labels that say what kind of thing a tile or an object is. */
const KIND_NAMES: readonly LabelKind[] = ["class", "value", "value group", "entity", "tag"];

export const deniesWall = (label: Label): boolean =>
  label.truth === false && (isOwnWallWord(label) || endsInWallName(label));

const isSpawnOrExit = ({ labels }: Labeled): boolean => says(labels, "spawn") || says(labels, "exit");

/**
 * Makes a test for what lies in a layer of walls but is called something else, such as water or a ladder. A polyline or
 * a polygon is drawn there only to be collided with. An object's name is often a mere note, such as "left" or "house",
 * so it counts only in a layer that names its walls too.
 */
function otherKindTest(shown: readonly Labeled[]): (candidate: Labeled) => boolean {
  const isNamedWall = ({ labels }: Labeled): boolean =>
    labels.some((label) => label.kind === "name" && mentionsWall(label));
  const layersThatNameWalls = new Set(shown.filter(isNamedWall).map(({ item }) => item.layer));
  return (candidate) => {
    if (candidate instanceof LabeledObject && candidate.isOutline) return false;
    const namesCount = layersThatNameWalls.has(candidate.item.layer);
    const own = candidate.labels.filter(({ kind }) => KIND_NAMES.includes(kind) || (kind === "name" && namesCount));
    return own.length > 0 && !own.some(mentionsWall);
  };
}

function byNames(isWallName: (label: Label) => boolean, isOtherKind: (candidate: Labeled) => boolean): Rule {
  return (candidate) => {
    const label = affirmed(candidate.labels, (each) => isWallName(each) || deniesWall(each));
    if (!label || isSpawnOrExit(candidate)) return undefined;
    return LAYER_NAMES.includes(label.kind) && isOtherKind(candidate) ? undefined : describeLabel(label);
  };
}

const byShapes: Rule = (candidate) =>
  candidate.tile?.hasShapes && !candidate.labels.some(deniesWall) && !isSpawnOrExit(candidate)
    ? "collision shapes"
    : undefined;

/** Two layers may have one name, but each has a label of its own. */
const layerOf = ({ labels }: Labeled): Label | undefined => labels.find(({ kind }) => kind === "layer");

/**
 * The rules to try, in order, for a map with these tiles and objects. The first that puts a wall on the map stands.
 * The manual's words overrule the usual names only in a layer that uses them.
 */
export function wallRules(shown: readonly Labeled[]): Rule[] {
  const isOtherKind = otherKindTest(shown);
  const byUsualNames = byNames(isUsualWallName, isOtherKind);
  const layersWithOwnWords = new Set(shown.filter(byOwnWords).map(layerOf));
  const rules: Rule[] = [
    (candidate) => (layersWithOwnWords.has(layerOf(candidate)) ? byOwnWords : byUsualNames)(candidate),
    byNames(endsInWallName, isOtherKind),
    byShapes,
  ];
  // High ground is a wall whatever else is, so it is no sign that a rule has found the map's walls.
  return rules.map((rule) => (candidate) => (candidate.meaning.highGround ? undefined : rule(candidate)));
}
