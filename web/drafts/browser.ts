import { Drafts } from "./drafts";
import { StorageTier, storeInMemory } from "./storage";

const memory = storeInMemory();

/** Shared by all the playgrounds on a page. */
export const browserDrafts = new Drafts([
  new StorageTier("browser", () => localStorage),
  new StorageTier("tab", () => sessionStorage),
  new StorageTier("page", () => memory),
]);

addEventListener("storage", () => browserDrafts.refresh());
