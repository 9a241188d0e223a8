import { expect, test } from "vitest";
import { nativeEngine, projectPath } from "../support/paths";
import { execute } from "../support/process";

test.each(["tree", "bytecode", "events"])("run_native lists the %s of a program", async (stage) => {
  const listing = await execute(nativeEngine, [projectPath("web/tests/engine/dumps/example.cpp"), "--dump", stage]);
  expect(listing).toMatchObject({ status: 0, stderr: "" });
  await expect(listing.stdout).toMatchFileSnapshot(`dumps/${stage}.txt`);
});
