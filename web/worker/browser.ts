import { openChannel } from "./channel";
import { EngineClient } from "./client";

/** Shared by all the playgrounds on a page. */
export const browserEngine = new EngineClient(openChannel);
