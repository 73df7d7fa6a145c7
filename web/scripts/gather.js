// Brings the nets, the catalogues of words and the board's style sheets into src/wasm.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const read = (path) => readFileSync(path, "utf8");
const names = (folder, ending) =>
  readdirSync(folder).flatMap((file) => (file.endsWith(ending) ? [file.slice(0, -ending.length)] : []));
const constant = (name, text) => `export const ${name}: string = ${JSON.stringify(text)};\n`;

// Bundlers find a file only if its URL is written out.
function urls(list, files, ending) {
  const lines = files.map((name) => `  "${name}": new URL("./${name}${ending}", import.meta.url),\n`);
  return `export const ${list}: Record<string, URL> = {\n${lines.join("")}};\n`;
}

const nets = names("../bot/nets", ".net");
for (const name of nets) copyFileSync(`../bot/nets/${name}.net`, `src/wasm/${name}.net`);
writeFileSync("src/wasm/nets.ts", urls("NETS", nets, ".net"));

const languages = names("../core/words", ".ftl").filter((code) => code !== "en");
for (const code of languages)
  writeFileSync(`src/wasm/${code}.ftl`, `${read(`../core/words/${code}.ftl`)}\n${read(`words/${code}.ftl`)}`);
writeFileSync(
  "src/wasm/catalogues.ts",
  urls("CATALOGUES", languages, ".ftl") + constant("WEB_ENGLISH", read("words/en.ftl")),
);

writeFileSync(
  "src/wasm/style.ts",
  constant(
    "STYLE",
    names("src/board", ".css")
      .map((name) => read(`src/board/${name}.css`))
      .join("\n"),
  ),
);
