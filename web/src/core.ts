/** The rules' module, loaded before anything that imports this runs, so that no call need be awaited. */

import { download } from "./download.js";
import start from "./wasm/rules.js";

await start({ module_or_path: await download("the rules", new URL("./wasm/rules_bg.wasm", import.meta.url)) });

export * from "./wasm/rules.js";
