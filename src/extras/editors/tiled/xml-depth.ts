/** The XML parser recurses for each element, so the depth of a text is measured before it is parsed. */

import { nestedTooDeep } from "../nesting.js";

/** This allows the deepest groups around the deepest property, whose classes take two elements each. */
const MAX_ELEMENT_DEPTH = 400;

/** Each pattern matches even where its end is missing, so the scan never backtracks and takes linear time. */
const COMMENT = /<!--.*?(?:-->|$)/;
const CDATA = /<!\[CDATA\[.*?(?:\]\]>|$)/;
const INSTRUCTION = /<\?.*?(?:\?>|$)/;
const DOCTYPE = /<!DOCTYPE(?:"[^"]*"?|'[^']*'?|[^"'[>]+)*(?:\[.*?(?:\][ \t\r\n]*>|$))?/;
const TAG = /<(?:"[^"]*"?|'[^']*'?|[^"'>]+)*>?/;

/** Counts open tags, and passes over whatever may hold text that looks like a tag. Other faults are the parser's to find. */
export function checkElementDepth(text: string): void {
  const markup = new RegExp([COMMENT, CDATA, INSTRUCTION, DOCTYPE, TAG].map(({ source }) => source).join("|"), "gs");
  let depth = 0;
  for (const [token] of text.matchAll(markup)) {
    if (token.startsWith("<!") || token.startsWith("<?")) continue;
    const isEndTag = token.startsWith("</");
    if (!isEndTag) depth++;
    if (depth > MAX_ELEMENT_DEPTH) throw nestedTooDeep("XML elements", MAX_ELEMENT_DEPTH);
    if (isEndTag || token.endsWith("/>")) depth--;
  }
}
