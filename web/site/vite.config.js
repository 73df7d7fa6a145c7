import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** What a first visit may never need is kept only once it has been used, or asked for. */
const isLate = (file) => /\.(net|ftl|png)$|\/(records|table)-/.test(file);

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

export default {
  // The site works from any folder of any host.
  base: "./",
  appType: "mpa",
  plugins: [serviceWorker],
  // The security policy forbids data: URLs.
  build: {
    rolldownOptions: { checks: { pluginTimings: false } },
    // The rules are one script.
    chunkSizeWarningLimit: 10_000,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  preview: { host: "127.0.0.1", port: 8080 },
};
