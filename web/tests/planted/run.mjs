// `npm run planted [-- COMMAND]`: measures and shows the verdicts on planted mistakes.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const { module } = await runnerImport(fileURLToPath(new URL("commands.ts", import.meta.url)));
module.planted.parse();
