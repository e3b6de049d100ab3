import { defineConfig } from "vite";

export default defineConfig({
  build: { outDir: "../src/landnam/server/page", emptyOutDir: true, assetsInlineLimit: 0 },
  server: {
    host: "127.0.0.1",
    proxy: { "/api": { target: "http://127.0.0.1:8765", ws: true } },
  },
});
