// Vitest starts the largest files first, but ours that run longest are short. Left to the end, they would idle a core.
import { BaseSequencer, type TestSpecification } from "vitest/node";

const LONG = /\/(cases|planted|golden|slips|differential|agreement|real-compiler|hosts|diagram\/page)\.test\./;

export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONG.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}
