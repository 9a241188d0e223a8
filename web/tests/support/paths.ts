import { fileURLToPath } from "node:url";

/** The absolute path of a file or folder of the project. */
export const projectPath = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const nativeEngine = process.env.RUN_NATIVE ?? projectPath("build/native/cpp/tests/run_native");
