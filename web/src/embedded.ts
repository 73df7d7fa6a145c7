/** Importing this starts the rules, from the copy that is part of the script. */

import { compiled, start, unpack } from "./core.js";
import packed from "./wasm/rules-packed.js";

if (!compiled) start(unpack(packed));
