import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

const here = (path) => new URL(path, import.meta.url);

const serviceWorker = {
  name: "service-worker",
  enforce: "post",
  generateBundle(_, bundle) {
    const files = [...Object.keys(bundle).filter((name) => name !== "index.html"), ...readdirSync(here("public"))];
    const version = createHash("sha256")
      .update(files.join())
      .update(bundle["index.html"].source)
      .digest("hex")
      .slice(0, 12);
    const source = `const VERSION = "${version}";\nconst FILES = ${JSON.stringify(files)};\n${readFileSync(here("service-worker.js"))}`;
    this.emitFile({ type: "asset", fileName: "service-worker.js", source });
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
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  preview: { host: "127.0.0.1", port: 8080 },
};
