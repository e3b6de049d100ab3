import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { compile } from "./src/rulebook/compile.ts";

const FONTS = { nunito: "@fontsource-variable/nunito", alegreya: "@fontsource/alegreya" };

/** public/too-old.js turns away what is older. Firefox learned `:has()` only in 121. */
export const OLDEST = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

const span = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));
/** Latin-1, punctuation, and Czech, Polish and Slovak. The system's fonts draw all else. */
const LETTERS = `${span(0x20, 0xff)}${span(0x2000, 0x206f)}↑↓−ĄąĆćČčĎďĘęĚěĹĺĽľŁłŃńŇňŔŕŘřŚśŠšŤťŮůŹźŻżŽž`;

/** Whole, the fonts would be a third of a first visit. Their licence must go with every copy. */
const fonts: Plugin = {
  name: "fonts",
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
      file.source = await subsetFont(Buffer.from(file.source), LETTERS);
    }
    for (const [font, from] of Object.entries(FONTS)) {
      const source = readFileSync(new URL(`node_modules/${from}/LICENSE`, import.meta.url));
      this.emitFile({ type: "asset", fileName: `licences/${font}.txt`, source });
    }
  },
};

/** Brotli saves a sixth over gzip, but is too slow for the server to do with each request. */
const compressed: Plugin = {
  name: "compressed",
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
      writeFileSync(`${dir}/${name}.br`, brotliCompressSync(readFileSync(`${dir}/${name}`)));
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
  plugins: [fonts, chapters, compressed],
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
