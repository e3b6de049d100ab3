import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { compile } from "./src/rulebook/compile.ts";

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

const RULES = fileURLToPath(new URL("../docs/rules/", import.meta.url));

/** A file of the rules is imported as its chapter, so the page needs no Markdown parser. */
const chapters: Plugin = {
  name: "chapters",
  transform: {
    filter: { id: /\.md$/ },
    handler(source, path) {
      const original = RULES + basename(path);
      this.addWatchFile(original);
      const chapter = compile(source, readFileSync(original, "utf8"), basename(path, ".md"));
      return { code: `export default ${JSON.stringify(chapter)}`, map: null };
    },
  },
};

export default defineConfig({
  plugins: [fontLicences, chapters],
  build: {
    target: OLDEST,
    outDir: "../src/landnam/server/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
  },
  test: { setupFiles: "vitest.setup.ts" },
  server: {
    host: "127.0.0.1",
    fs: { allow: [".", RULES] },
    proxy: { "/api": { target: "http://127.0.0.1:8765", ws: true } },
  },
});
