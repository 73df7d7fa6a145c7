// The packed package in an empty project outside the checkout, used as the manual says.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";

import { buildSync } from "esbuild";
import { build, createServer } from "vite";

import { examples, repository, runExamples, startServer } from "../support.js";
import { launch, look, onBoard, playBy, serve, touch, visit } from "./support.js";

const root = mkdtempSync(join(tmpdir(), "nard-"));
const run = (command, ...flags) => execFileSync(command, flags, { cwd: root, encoding: "utf8" });
const write = (name, text) => {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
};
const html = (body) =>
  `<!doctype html><html lang="tr"><meta charset="utf-8"><meta name="viewport" content="width=device-width">${body}`;

write("package.json", '{ "type": "module" }');
const tarball = run("npm", "pack", "--silent", "--ignore-scripts", repository("web")).trim();
run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
const browser = await launch();
after(async () => (await browser.close(), rmSync(root, { recursive: true })));

async function playsAgainstTheBot(t, url) {
  const page = await visit(t, browser, url);
  await page.getByText("Bilgisayar").waitFor();
  await onBoard(page, (board) => board.setAttribute("animation-time", 0));
  await look(page);
  await playBy(page, touch, async ({ command }) => {
    assert.notEqual(command, "retry");
    return onBoard(page, ({ game }) => game.history.some(({ side, kind }) => side === "black" && kind === "play"));
  });
}

async function served(t, folder) {
  const host = await serve(folder);
  t.after(host.close);
  return host.url;
}

test("under Node", () => runExamples(root));

test("from a plain script tag", async (t) => {
  write("plain.html", html(examples("html")[0]));
  await playsAgainstTheBot(t, `${await served(t, root)}plain.html`);
});

test("a board of one's own, in under 40 lines, plays a whole game", async (t) => {
  const example = examples("html")[1];
  assert.ok(example.trim().split("\n").length < 40);
  write("own.html", html(example.replace("session.run()", "(globalThis.session = session).run({ animationTime: 0 })")));
  const page = await visit(t, browser, `${await served(t, root)}own.html`);
  const next = () => {
    const { wanted, movable, result, side } = globalThis.session?.view ?? {};
    const [canvas, button] = ["canvas", "button"].map((tag) => document.querySelector(tag)?.getBoundingClientRect());
    const spot = session.layout.points[side][movable[0]]?.foot;
    const target = spot ? { x: canvas.x + spot.x, y: canvas.y + spot.y } : { x: button?.x + 9, y: button?.y + 9 };
    return wanted.type === "person" && { ...target, result };
  };
  for (let seen; !(seen = await (await page.waitForFunction(next)).jsonValue()).result;) await touch(page, seen);
  assert.match(await page.textContent("p"), /^You (win|lose)/);
});

test("a seat finds an opponent, and is at the same table after a reload", async (t) => {
  write("seat.ts", examples("ts")[0]);
  write("online/index.html", html('<body><script type="module" src="main.js"></script>'));
  buildSync({
    entryPoints: [join(root, "seat.ts")],
    outfile: join(root, "online/main.js"),
    bundle: true,
    format: "esm",
  });
  cpSync(join(root, "node_modules/nard/dist/assets"), join(root, "online/assets"), { recursive: true });
  const flags = [
    "--port",
    "0",
    "--static",
    join(root, "online"),
    "--database",
    join(root, "tables.sqlite"),
    "--queue-wait",
    "0.5",
  ];
  const { child, url } = await startServer(flags);
  t.after(() => child.kill());
  const page = await visit(t, browser, url.href);
  await page.waitForSelector(".origin");
  const state = () => onBoard(page, ({ session }) => [session.view.online.address, session.view.position]);
  const before = await state();
  await page.reload();
  await page.waitForSelector(".origin");
  assert.deepEqual(await state(), before);
  await page.waitForSelector(".clock.running");
});

test("in a worker", async (t) => {
  write("empty.html", html(""));
  write(
    "worker.js",
    `import { Bot, Rules } from "./node_modules/nard/dist/index.js";
    postMessage(String(await new Bot().choose(new Rules("backgammon").start, [3, 1])));`,
  );
  const page = await visit(t, browser, `${await served(t, root)}empty.html`);
  const answer = () =>
    new Promise((resolve) => (new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => resolve(data)));
  assert.equal(await page.evaluate(answer), "8/5 6/5");
});

test("under strict TypeScript and Vite, built and in development", async (t) => {
  write("index.html", html('<body><script type="module" src="./main.ts"></script>'));
  write("main.ts", examples("ts")[1]);
  write(
    "wrong.ts",
    `import { Game } from "nard";\nimport "nard/records";\nimport "nard/table";\nimport "nard/lazy";\n// @ts-expect-error\nnew Game("nard").forfeit("red");`,
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2022",
    module: "esnext",
    moduleResolution: "bundler",
    types: [],
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions }));
  assert.equal(run(repository("web/node_modules/.bin/tsc")), "");

  await build({ root, base: "./", logLevel: "warn" });
  await playsAgainstTheBot(t, await served(t, join(root, "dist")));
  const server = await createServer({ root, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await playsAgainstTheBot(t, (await server.listen()).resolvedUrls.local[0]);
});

test("under esbuild, with a copy of the assets", async (t) => {
  write("bundled.ts", `import { setAssets } from "nard";\nsetAssets("nard");\n${examples("ts")[1]}`);
  cpSync(join(root, "node_modules/nard/dist/assets"), join(root, "out/nard"), { recursive: true });
  for (const [format, type] of [
    ["esm", "module"],
    ["iife", "text/javascript"],
  ]) {
    const [entry, outfile] = ["bundled.ts", "out/main.js"].map((name) => join(root, name));
    buildSync({ entryPoints: [entry], outfile, bundle: true, minify: true, format, logLevel: "error" });
    write("out/index.html", html(`<body><script type="${type}" src="main.js"></script>`));
    await playsAgainstTheBot(t, await served(t, join(root, "out")));
  }
});

for (const bundler of ["--turbopack", "--webpack"]) {
  test(`under Next ${bundler}, typed, in a client component and in a route`, { timeout: 900_000 }, async (t) => {
    const packages = [
      "next@16.5.3",
      "react@19.3.1",
      "react-dom@19.3.1",
      "@types/react@19",
      "@types/node@20",
      "typescript@5",
    ];
    run("npm", "install", "--silent", "--no-audit", "--no-fund", ...packages);
    const compilerOptions = {
      strict: true,
      target: "es2022",
      module: "esnext",
      moduleResolution: "bundler",
      skipLibCheck: true,
    };
    write("tsconfig.json", JSON.stringify({ compilerOptions, include: ["app", "next-env.d.ts"] }));
    write("app/page.tsx", examples("tsx")[0]);
    write("app/wrong.tsx", `// @ts-expect-error\nexport const wrong = <nard-board black="wizard" />;`);
    write(
      "app/layout.tsx",
      `export default function Layout({ children }: { children: React.ReactNode }) {
        return <html lang="tr"><body>{children}</body></html>;
      }`,
    );
    write(
      "app/move/route.ts",
      `import { Bot, Rules, Words } from "nard";
      export async function GET() {
        const play = await new Bot().choose(new Rules("backgammon").start, [3, 1]);
        return new Response(play + " " + (await Words.load("ru")).language);
      }`,
    );
    const [next, env] = [join(root, "node_modules/.bin/next"), { ...process.env, NEXT_TELEMETRY_DISABLED: "1" }];
    execFileSync(next, ["build", bundler], { cwd: root, env, encoding: "utf8" });
    const server = spawn(next, ["start", "--hostname", "127.0.0.1", "--port", "0"], { cwd: root, env });
    t.after(() => server.kill());
    let said = "";
    server.stdout.on("data", (text) => (said += text));
    while (!said.includes("Ready")) await once(server.stdout, "data");
    const [url] = said.match(/http:[\d/.:]+/);
    assert.equal(await (await fetch(`${url}/move`)).text(), "8/5 6/5 ru");
    await playsAgainstTheBot(t, url);
  });
}
