// Bundles the command line and the library for Node. The installed package then needs no other.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  logLevel: "warn",
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "../../build/package",
    emptyOutDir: true,
    license: { fileName: "bundled-licenses.md" },
    rolldownOptions: { input: ["commands/cli.ts", "index.ts"], output: { chunkFileNames: "shared-[hash].js" } },
  },
});
