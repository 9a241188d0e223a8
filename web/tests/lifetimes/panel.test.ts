// The Lifetimes panel in the browser.
import { expect, test } from "vitest";
import { code, count, LIST, see, useSite } from "../page/driver";

const { open } = useSite();

const rowOf = (page, name: RegExp) => page.getByRole("treeitem", { name });

test("a lane and the picture share one selection, and a click in a lane goes to that step", async () => {
  const { page, objects, region, button, marked, step, move } = await open(code(LIST, "at=4"));
  await objects().filter({ hasText: "Node#2" }).click();
  await count(page.getByRole("treeitem", { name: /^Node#2: made/, selected: true })).toBe(1);
  await see(region("Selected object")).toMatch(/Why is Node#2 alive\?\s+second owns it/);

  await move(() => button("Next change of its owners").click());
  await see(marked).toBe("head = head->next;");
  const third = await step();
  await move(() =>
    rowOf(page, /^Node#2:/)
      .getByText("1", { exact: true })
      .first()
      .click(),
  );
  await move(() =>
    rowOf(page, /^Node#2:/)
      .getByText("3", { exact: true })
      .click(),
  );
  expect(await step()).toBeGreaterThanOrEqual(third);
  await see(region("Selected object")).toMatch(/Owned by.*head/);
});

test("the keyboard opens a fold of thousands, reaches its end and selects there", async () => {
  const { page, region } = await open(code("for (int i = 0; i < 3000; i++) delete new int;"));
  const tree = page.getByRole("tree", { name: "Objects along the run" });
  await rowOf(page, /^2,996 more objects from line 1; all deleted/).waitFor();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await tree.press(key);
  await rowOf(page, /^int#4:/).waitFor();
  for (const key of ["End", "ArrowUp"]) await tree.press(key);
  await rowOf(page, /^int#2999:/).waitFor();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(50);
  await tree.press("Enter");
  await see(region("Selected object")).toMatch(/int#2999\s+It has not been made yet/);
});

test("under Predict, neither lanes nor totals tell what is to come", async () => {
  const { page, region } = await open(code(LIST, "at=2&predict=1"));
  await see(region("Lifetimes")).toContain("1 object · 1 count change · 1 still alive so far");
  const labels = await page.getByRole("treeitem").evaluateAll((rows) => rows.map((row) => row.title));
  expect(labels).toEqual([expect.stringMatching(/^Node#1: made at step \d+, line 2; count 1 from step \d+\.$/)]);
});
