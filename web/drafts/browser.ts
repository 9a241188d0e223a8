import { Drafts } from "./drafts";
import { Shelf, storeInMemory } from "./shelf";

const memory = storeInMemory();

/** Shared by all the playgrounds on a page. */
export const browserDrafts = new Drafts([
  new Shelf("browser", () => localStorage),
  new Shelf("tab", () => sessionStorage),
  new Shelf("page", () => memory),
]);

addEventListener("storage", () => browserDrafts.refresh());
