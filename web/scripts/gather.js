// Brings the modules, the core's types, the nets, the words and the board's style sheets into src/wasm and dist/assets.
// The argument is the folder that holds the modules and their glue.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const built = process.argv[2];
const list = (folder, ending) => readdirSync(folder).filter((file) => file.endsWith(ending));
const joined = (...paths) => paths.map((path) => readFileSync(path, "utf8")).join("\n");
const constant = (name, text) => `export const ${name}: string = ${JSON.stringify(text)};\n`;
for (const folder of ["src/wasm", "dist/assets"]) mkdirSync(folder, { recursive: true });

for (const module of ["rules", "records", "table"]) {
  for (const ending of [".js", ".d.ts"]) copyFileSync(`${built}/${module}${ending}`, `src/wasm/${module}${ending}`);
  // `unpack` in src/core.ts reads this, and says why it is not Base64.
  const text = Array.from(readFileSync(`${built}/${module}_bg.wasm`), (byte) => String.fromCharCode(byte + 35));
  writeFileSync(`src/wasm/${module}-packed.js`, `export default ${JSON.stringify(text.join(""))};\n`);
  writeFileSync(`src/wasm/${module}-packed.d.ts`, "declare const packed: string;\nexport default packed;\n");
}
copyFileSync(`${built}/rules_bg.wasm`, "dist/assets/rules.wasm");

writeFileSync(`${built}/package.json`, '{ "type": "module" }');
const types = await import(pathToFileURL(`${built}/types.js`));
types.initSync({ module: readFileSync(`${built}/types_bg.wasm`) });
writeFileSync("src/wasm/declarations.ts", types.declarations());

const nets = readdirSync("../bot/nets");
for (const file of nets) copyFileSync(`../bot/nets/${file}`, `dist/assets/${file}`);

const catalogues = list("words", ".ftl").filter((file) => file !== "en.ftl");
for (const file of catalogues) {
  const folder = `../core/words/${file.replace(".ftl", "")}`;
  const parts = list(folder, ".ftl").map((part) => `${folder}/${part}`);
  writeFileSync(`dist/assets/${file}`, joined(...parts, `words/${file}`));
}
writeFileSync("src/wasm/english.ts", constant("WEB_ENGLISH", joined("words/en.ftl")));

// Bundlers find a file only if its URL is written out. Some leave `import.meta.url` empty, so it is read late.
const line = (file) => `  "${file}": () => new URL("../assets/${file}", import.meta.url),\n`;
const lines = ["worker.js", ...nets, ...catalogues].map(line).join("");
writeFileSync("src/wasm/files.ts", `export const FILES: Record<string, () => URL> = {\n${lines}};\n`);

const sheets = list("src/board", ".css").map((file) => `src/board/${file}`);
writeFileSync("src/wasm/style.ts", constant("STYLE", joined(...sheets)));
