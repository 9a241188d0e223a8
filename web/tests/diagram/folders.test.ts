import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { projectPath } from "../support/paths";

const IN_ORDER = ["layout", "routing", "scene", "draw", "view", "export"];

test.each(IN_ORDER)("%s imports from no later folder", (folder) => {
  const path = projectPath(`web/diagram/${folder}`);
  const texts = readdirSync(path).map((file) => readFileSync(`${path}/${file}`, "utf8"));
  const used = Array.from(texts.join("").matchAll(/from "\.\.\/(\w+)\//g), ([, name]) => name);
  expect(used.filter((name) => IN_ORDER.indexOf(name) > IN_ORDER.indexOf(folder))).toEqual([]);
});
