/** Play with a friend, at a table of the `nard serve` that serves this page. The address holds the seat. */

import { Client, opponent, type Side } from "nard";
import type { NardBoard } from "nard/board";

import { byId, onClick, showFault, showMessage, words } from "./page.js";
import { read, write } from "./storage.js";

/** After a code from here up, the server does not want the client back. */
const FINAL_CLOSE = 4000;

const invitation = byId<HTMLDialogElement>("invite");
const linkField = byId<HTMLInputElement>("link");
let seat = new AbortController();

function connect(path: string): WebSocket {
  return new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
}

/** A host that only serves files, such as GitHub Pages, refuses the socket. */
export const canInvite = new Promise<boolean>((resolve) => {
  const socket = connect("tables");
  socket.onerror = () => resolve(false);
  socket.onopen = () => {
    resolve(true);
    socket.close();
  };
});

function linkTo(path: string): string {
  return new URL(`#table=${path.split("/").at(-1)}`, location.href).href;
}

/** Opens a table and goes to `side`'s seat at it. */
export function invite(rules: string, length: number, side: Side): void {
  const socket = connect("tables");
  socket.onopen = () => socket.send(JSON.stringify({ version: 1, rules, length }));
  socket.onclose = () => showMessage(words.text("web-no-server"), []);
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const { links, message } = JSON.parse(data) as { links?: Record<Side, string>; message?: string };
    socket.onclose = null;
    if (!links) return showMessage(words.text("web-no-server"), message ? [message] : []);
    const own = linkTo(links[side]);
    write(`nard-invitation ${new URL(own).hash}`, (linkField.value = linkTo(links[opponent(side)])));
    location.assign(own);
  };
}

async function savedClient(key: string): Promise<Client> {
  const save = read(key);
  try {
    return save === null ? new Client() : Client.load(save);
  } catch (error) {
    showFault(words.text("web-save-damaged"), error);
    write("nard-table-damaged", save);
    return new Client();
  }
}

/** Keeps a socket open to the table, waiting longer after each failure. */
function stayConnected(board: NardBoard, client: Client, token: string, signal: AbortSignal): void {
  let socket: WebSocket;
  let failures = 0;
  const open = (): void => {
    if (signal.aborted) return;
    socket = connect(`tables/${token}`);
    socket.onopen = () => {
      client.connect();
      board.showNotice(null);
      board.refresh();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      failures = 0;
      if (!signal.aborted) board.receive(data);
    };
    socket.onclose = ({ code, reason }) => {
      if (signal.aborted) return;
      if (code >= FINAL_CLOSE) return showMessage(words.text(reason ? "web-seat-taken" : "refusal-no-table"), []);
      board.showNotice(words.text("web-reconnecting"));
      setTimeout(open, Math.min(500 * 2 ** failures++, 8000));
    };
  };
  board.addEventListener(
    "nard-send",
    ({ detail }) => socket.readyState === WebSocket.OPEN && socket.send(detail.text),
    { signal },
  );
  signal.addEventListener("abort", () => socket.close());
  open();
}

/** Whether the address names a table. If so, the board now shows it. */
export function joinLinkedTable(board: NardBoard): boolean {
  seat.abort();
  invitation.close();
  const token = /^#table=(\w+)$/.exec(location.hash)?.[1];
  if (!token) return false;
  seat = new AbortController();
  sit(board, token, seat.signal).catch((error: unknown) => showFault(words.text("web-not-loaded"), error));
  return true;
}

async function sit(board: NardBoard, token: string, signal: AbortSignal): Promise<void> {
  const [key, invitationKey] = [`nard-table ${location.hash}`, `nard-invitation ${location.hash}`];
  const client = await savedClient(key);
  if (signal.aborted) return;
  const follow = (): void => {
    // The save holds the key that this seat has pledged to, so it is written before any text is sent.
    write(key, client.outcome ? null : client.save());
    if (!client.hasJoined("white") || !client.hasJoined("black")) return;
    write(invitationKey, null);
    invitation.close();
  };
  for (const type of ["nard-send", "nard-change"]) board.addEventListener(type, follow, { signal });
  board.addEventListener(
    "nard-error",
    ({ detail }) => client.fault && showFault(words.refusal(detail.error), detail.error),
    { signal },
  );
  board.client = client;
  stayConnected(board, client, token, signal);

  linkField.value = read(invitationKey) ?? linkField.value;
  byId("copy-link").textContent = words.text("web-copy-link");
  if (linkField.value) invitation.showModal();
}

export function leaveTable(): void {
  seat.abort();
  if (location.hash) history.pushState(null, "", location.pathname + location.search);
}

invitation.addEventListener("close", () => invitation.open || (linkField.value = ""));
onClick("copy-link", async () => {
  // Without HTTPS there is no clipboard, and the link is left selected for the player to copy.
  linkField.select();
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(linkField.value);
  byId("copy-link").textContent = words.text("web-copied");
});
