// Starts the viewers of the HTML report. A match is unpacked only when it comes into view.

import { Viewer } from "./viewer.js";

/**
 * @param {string} packed JSON, gzipped and then in Base64.
 * @returns {Promise<import("./viewer.js").Match>}
 */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {Record<string, string>} lines The English lines of `review.ftl`, by their keys. */
export function begin(lines) {
  /** @type {import("./viewer.js").Say} */
  const say = (key, facts = {}) => lines[key].replace(/\{ \$(\w+) \}/g, (_, name) => `\u2068${facts[name]}\u2069`);
  /** @type {Map<Element, Promise<Viewer>>} */
  const viewers = new Map();
  /** @type {Set<Element>} */
  const inView = new Set();

  /** @param {HTMLElement} root */
  function viewerOf(root) {
    const viewer = viewers.get(root) ?? unpack(root.dataset.match ?? "").then((it) => new Viewer(root, it, { say }));
    viewers.set(root, viewer);
    return viewer;
  }

  /** Follows a link such as `#m1g2t14play`: match 1, game 2, turn 14, the play. */
  async function follow() {
    const [, match, game, turn, kind] = /^#(m\d+)g(\d+)t(\d+)(\w+)$/.exec(location.hash) ?? [];
    const root = document.getElementById(match)?.closest("article")?.querySelector(".viewer");
    if (!(root instanceof HTMLElement)) return;
    const viewer = await viewerOf(root),
      moves = viewer.match.games[Number(game) - 1]?.moves ?? [];
    const move = moves.findIndex((it) => it.turn === Number(turn) && it.kind === kind);
    if (move >= 0) viewer.jump({ game: Number(game) - 1, move });
  }

  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) inView.delete(target);
      else void viewerOf(/** @type {HTMLElement} */ (target)).then(() => inView.add(target));
    }
  });
  document.querySelectorAll(".viewer").forEach((root) => observer.observe(root));

  addEventListener("keydown", async (event) => {
    const root = document.activeElement?.closest(".viewer") ?? [...inView].pop();
    if (root) (await viewers.get(root))?.press(event);
  });
  addEventListener("hashchange", follow);
  void follow();
}
