import { exitWords, Field } from "./field";
import { Scratch } from "./memory/scratch";

/** Makes the first `count` cells of the input the field's exits. */
export function setExits(field: Field, count: i32): void {
  const exits = field.exits;
  memory.fill(changetype<usize>(exits), 0, 8 * exitWords(field.size));
  for (let index = 0; index < count; index++) {
    const cell = Scratch.input[index];
    exits[cell >> 6] |= (1 as u64) << (cell as u64);
  }
}

export function isOpenExit(field: Field, cell: i32): bool {
  return ((field.exits[cell >> 6] >> (cell as u64)) & 1) !== 0 && field.blocked[cell] === 0;
}

/** Writes the open exits to the trail, and returns how many there are. */
export function listOpenExits(field: Field): i32 {
  const exits = field.exits;
  let count = 0;
  for (let word = 0, words = exitWords(field.size); word < words; word++) {
    for (let bits = exits[word]; bits !== 0; bits &= bits - 1) {
      const cell = (word << 6) + (ctz(bits) as i32);
      if (field.blocked[cell] === 0) Scratch.trail[count++] = cell;
    }
  }
  return count;
}
