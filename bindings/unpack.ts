/**
 * A module is inlined as printable ASCII, which survives any minifier and any page's charset. A byte under 80 is one
 * character. Any other is two: one for how many 80s it holds, then one for the rest. Base64 would hide the module's
 * repeats from gzip, and add 7 KB to a game. scripts/build.js writes this code.
 */

import { TextCode } from "./embedded/build.js";

export function unpack(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - TextCode.First;
    if (digit < TextCode.Base) bytes[length++] += digit;
    else bytes[length] = TextCode.Base * (digit - TextCode.Base + 1);
  }
  return bytes.subarray(0, length);
}
