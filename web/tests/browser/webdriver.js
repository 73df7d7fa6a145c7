// Firefox and WebKit, which Playwright drives only in builds of its own, behind the few calls of its `Page` that the
// tests for every browser use.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const QUIET = {
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
  "ui.prefersReducedMotion": 1,
};

const DRIVERS = {
  firefox: {
    command: (port) => ["geckodriver", `--port=${port}`],
    wishes: { "moz:firefoxOptions": { args: ["-headless"], prefs: QUIET } },
  },
  webkit: {
    command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1600x1200x24", "WebKitWebDriver", `--port=${port}`],
    wishes: {},
  },
};

const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function until(attempt, what) {
  for (const began = Date.now(); Date.now() - began < 60_000; await sleep(15)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`waited a minute for ${what}`);
}

function pageOf(call, name) {
  const act = (type, ...actions) => call("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const to = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => (button) => ({
    type,
    button: button === "right" ? 2 : 0,
  }));
  const evaluate = async (deed, argument) => {
    const source = `Promise.resolve((${deed})(${JSON.stringify(argument)})).then((value) => JSON.stringify([value]))`;
    // Firefox would give the script globals and modules of its own.
    const script = name === "firefox" ? "return window.eval(arguments[0])" : `return ${source}`;
    return JSON.parse(await call("POST", "/execute/sync", { script, args: [source] }))[0];
  };
  const goto = async (url) => {
    await call("DELETE", "/actions");
    for (const address of ["about:blank", url]) await call("POST", "/url", { url: address });
  };
  return {
    evaluate,
    goto,
    $eval: (selector, deed, argument) =>
      evaluate(`(argument) => (${deed})(document.querySelector(${JSON.stringify(selector)}), argument)`, argument),
    async waitForFunction(deed, argument) {
      const value = await until(() => evaluate(deed, argument), deed);
      return { jsonValue: () => value };
    },
    mouse: {
      move: (x, y) => act("pointer", to(x, y)),
      down: () => act("pointer", down()),
      up: () => act("pointer", up()),
      click: (x, y, { button } = {}) => act("pointer", to(x, y), down(button), up(button)),
    },
    keyboard: {
      press: (key) => act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }))),
    },
  };
}

/** Starts a browser with one page. */
export async function drive(name) {
  const port = await freePort();
  const [program, ...flags] = DRIVERS[name].command(port);
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1" };
  const driver = spawn(program, flags, { env, stdio: "ignore", detached: true });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);
  process.once("exit", stop).once("SIGTERM", () => process.exit(1));
  driver.unref();

  let base = `http://127.0.0.1:${port}`;
  const call = async (method, path, body) => {
    const response = await fetch(base + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${name}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => call("GET", "/status").catch(() => null), program);
  const alwaysMatch = { timeouts: { script: 120_000 }, ...DRIVERS[name].wishes };
  base += `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  await call("POST", "/window/rect", { width: 1440, height: 1000 });
  return { page: pageOf(call, name), close: () => call("DELETE", "") };
}
