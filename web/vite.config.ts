import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

const FONTS = { nunito: "@fontsource-variable/nunito", alegreya: "@fontsource/alegreya" };

/** public/too-old.js turns away what is older. Firefox learned `:has()` only in 121. */
export const OLDEST = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

/** The Open Font License asks that its text go with every copy of a font. */
const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    for (const [font, from] of Object.entries(FONTS)) {
      const source = readFileSync(new URL(`node_modules/${from}/LICENSE`, import.meta.url));
      this.emitFile({ type: "asset", fileName: `licences/${font}.txt`, source });
    }
  },
};

export default defineConfig({
  plugins: [fontLicences],
  build: {
    target: OLDEST,
    outDir: "../src/landnam/server/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
  },
  test: { setupFiles: "vitest.setup.ts" },
  server: {
    host: "127.0.0.1",
    proxy: { "/api": { target: "http://127.0.0.1:8765", ws: true } },
  },
});
