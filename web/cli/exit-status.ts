import type { Report } from "../engine/types.ts";

export const EXIT_STATUS: Record<Report["status"] | "wrong-call" | "internal-error", number> = {
  ok: 0,
  leak: 1,
  fault: 1,
  "compile-error": 2,
  "wrong-call": 2,
  limit: 3,
  // The command line never leaves the input open.
  waiting: 70,
  "internal-error": 70,
};
