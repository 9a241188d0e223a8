import { expect, test } from "vitest";
import { exportedFiles } from "../../project/export";

test("an export holds no hidden test", () => {
  const files = ["main.cpp", "tests/open.cpp", "tests/hidden/secret.cpp", "tests/hidden/secret.h"].map((name) => ({
    name,
    text: "",
  }));
  const exported = exportedFiles({ files, input: "" }, [], "homework");
  expect(exported.map(({ name }) => name)).toEqual(["main.cpp", "tests/open.cpp"]);
  expect(exported[0].text).not.toContain("hidden");
});
