import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** What a first visit may never need is kept only once it has been used, or asked for. */
const isLate = (file) => /\.(net|ftl|png)$|\/(records|table|review|ar|el|fa|ru|tr)-/.test(file);

const serviceWorker = {
  name: "service-worker",
  enforce: "post",
  generateBundle(_, bundle) {
    const files = [...Object.keys(bundle), ...readdirSync(here("public"))];
    const hash = createHash("sha256").update(files.join()).update(bundle["index.html"].source);
    const [{ text }] = buildSync({
      entryPoints: [here("service-worker.js")],
      bundle: true,
      minify: true,
      write: false,
      define: {
        "process.env.NODE_ENV": '"production"',
        VERSION: JSON.stringify(hash.digest("hex").slice(0, 12)),
        EARLY: JSON.stringify(files.filter((file) => !isLate(file))),
        LATE: JSON.stringify(files.filter(isLate)),
      },
    }).outputFiles;
    this.emitFile({ type: "asset", fileName: "service-worker.js", source: text });
  },
};

/** `boot.ts` has fetched the rules before any other file imports `nard`, so the copy in the script is left out. */
const fetchedRules = {
  name: "fetched-rules",
  load: (id) => (id.endsWith("/dist/embedded.js") ? "" : null),
};

function bootWords(file) {
  const text = readFileSync(here(`../words/${file}`), "utf8");
  return [file.slice(0, 2), ["web-not-loaded", "web-retry"].map((key) => text.match(`\n${key} = (.*)`)[1])];
}

export default {
  // The site works from any folder of any host.
  base: "./",
  appType: "mpa",
  plugins: [fetchedRules, serviceWorker],
  define: { BOOT_WORDS: Object.fromEntries(readdirSync(here("../words")).map(bootWords)) },
  // The security policy forbids data: URLs.
  build: {
    rolldownOptions: { checks: { pluginTimings: false } },
    // The reader of match files is one script.
    chunkSizeWarningLimit: 10_000,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  preview: { host: "127.0.0.1", port: 8080 },
};
