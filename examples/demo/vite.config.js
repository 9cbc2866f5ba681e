import { defineConfig } from "vite";

// Browsers give a cross-origin isolated page a finer clock, which the timings need on small maps.
const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

export default defineConfig({
  base: "./",
  build: { outDir: "../../build/demo", emptyOutDir: true },
  server: { headers },
  preview: { headers },
});
