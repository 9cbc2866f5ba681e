/** File.text() assumes UTF-8, but Windows PowerShell and Notepad's "Unicode" write UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  // With no byte-order mark, the zero half of an ASCII character gives the order away.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

/** Rejects, with a message fit to show, if the file is an image, an archive or the like. */
export async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes("\0")) throw new TypeError("this is not a text file; a level is text, with one character a cell");
  return text;
}
