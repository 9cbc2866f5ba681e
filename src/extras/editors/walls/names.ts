/** The names by which maps speak of walls. */

import type { Label } from "../labels.js";

const OWN_WORDS = ["blocked", "collides", "solid"];
const USUAL = "wall|collision|collider|collidable|obstacle";
/** A number after a name only tells one such layer from the next, as in "Walls 2". */
const ENDING = "s?[\\d.#()]*$";

const IS_USUAL = new RegExp(`^(${USUAL})${ENDING}`);
const ENDS_IN_USUAL = new RegExp(`(${USUAL}|collide)${ENDING}`);
const MENTIONS_WALL = new RegExp(`${USUAL}|collide|blocked|solid`);
/** This pattern expects lower-case words with spaces between them. */
const NEGATES_WALL = new RegExp(`\\b(no|non|not|un|without) ?(${USUAL}|collide|blocked|solid)`);

/** Whether a name denies what it mentions, as `NoCollision` does and `VolcanoWalls` does not. */
function isNegated({ text }: Label): boolean {
  const words = text.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\s_-]+/g, " ");
  return NEGATES_WALL.test(words.toLowerCase());
}

/** The words that the manual asks for. */
export const isOwnWallWord = ({ key }: Label): boolean => OWN_WORDS.includes(key);

export const isUsualWallName = ({ key }: Label): boolean => IS_USUAL.test(key);

export const endsInWallName = (label: Label): boolean => ENDS_IN_USUAL.test(label.key) && !isNegated(label);

export const mentionsWall = (label: Label): boolean => MENTIONS_WALL.test(label.key) && !isNegated(label);
