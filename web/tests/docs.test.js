import { test } from "node:test";

import { repository, runExamples } from "./support.js";

test("the manual's examples print what they say", () => runExamples(repository("web")));
