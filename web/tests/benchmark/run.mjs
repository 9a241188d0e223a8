// `npm run benchmark [-- PART...]`: measures the built engine and site against their targets.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const { module } = await runnerImport(fileURLToPath(new URL("table.ts", import.meta.url)));
await module.printTable(process.argv.slice(2));
