import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installInto, ROOT, run } from "./consumer.js";

/** Packs and installs once for all the test files. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "mazefield-package-"));
  const [{ filename, files }] = JSON.parse(run(ROOT, "npm", "pack", "--json", "--pack-destination", scratch));
  const tarball = join(scratch, filename);
  provide("scratch", scratch);
  provide("tarball", tarball);
  provide(
    "packedFiles",
    files.map((file) => file.path),
  );
  provide("project", installInto(join(scratch, "from-tarball"), tarball));
  return () => rmSync(scratch, { recursive: true });
}
