/** Play at the tables of the `nard serve` that serves this page. The address holds the seat. */

import { Seat, Session, type TermsLike } from "nard";

import { board, byId, onClick, words } from "./page.js";
import { keys, read } from "./storage.js";

/** What a `Seat` keeps itself under, before the address's `#table=TOKEN`. */
const KEPT = "nard-table ";

const dialog = byId<HTMLDialogElement>("invite");
const hashOf = (link: string): string => `#table=${link.split("/").at(-1)}`;
let seat: Seat | undefined;

async function ask<Answer>(path: string): Promise<Answer | null> {
  try {
    const response = await fetch(path, { cache: "no-store", signal: AbortSignal.timeout(10_000) });
    return response.ok ? ((await response.json()) as Answer) : null;
  } catch {
    return null;
  }
}

/** A host that only serves files, such as GitHub Pages, has no tables. */
export async function hasServer(): Promise<boolean> {
  return (await ask<{ guests?: boolean }>("healthz"))?.guests === true;
}

/** The tables at which this browser has an unfinished match. */
export function keptTables(): { hash: string; session: Session }[] {
  return keys(`${KEPT}#table=`).flatMap((key) => {
    try {
      return [{ hash: key.slice(KEPT.length), session: Session.load(read(key) ?? "") }];
    } catch {
      return [];
    }
  });
}

/** Shows the link for the friend, if this player made the table, and the link for watching. */
export async function showLinks(): Promise<void> {
  const { address, invitation, spectators } = board.session.view.online ?? {};
  if (!address) return;
  const watching =
    spectators ??
    (await ask<{ links: { spectator?: string } }>(`tables/${address.split("/").at(-1)}`))?.links.spectator;
  const links = {
    link:
      invitation ??
      read(`nard-invitation ${hashOf(address)}`)
        ?.split("=")
        .at(-1),
    "watch-link": watching,
  };
  for (const [id, link] of Object.entries(links)) {
    byId<HTMLInputElement>(id).value = link ? new URL(hashOf(link), location.href).href : "";
    byId(`${id}-row`).hidden = !link;
    byId(`copy-${id}`).textContent = words.text("web-copy-link");
  }
  if (!dialog.open) dialog.showModal();
}

function sit(make: (options: { onLink: (link: string) => void }) => Seat): void {
  const onLink = (link: string): unknown => seat === own && history.replaceState(history.state, "", hashOf(link));
  const own = (seat = make({ onLink }));
  const { session } = own;
  let wasWaiting = false;
  session.listen(() => {
    const { online, throws, number } = session.view;
    const isNew =
      seat === own && online?.invitation && online.connection === "connected" && throws === 0 && number === 1;
    const isWaiting = !!isNew && !session.client?.hasJoined("black");
    if (isWaiting && !wasWaiting) void showLinks();
    if (wasWaiting && !isWaiting && online?.connection === "connected") dialog.close();
    if (online?.connection === "connected") wasWaiting = isWaiting;
  });
  session.send("set new-game on");
  board.setAttribute("tools", "claim");
  board.session = session;
}

export function openTable(kind: "link" | "quick", terms: TermsLike): void {
  sit((options) => (kind === "link" ? Seat.invite("./", terms, options) : Seat.queue("./", terms, options)));
}

/** Whether the address names a table. If so, the board now shows it. */
export function joinLinkedTable(): boolean {
  if (!location.hash.startsWith("#table=")) return false;
  sit((options) => new Seat(location.href, options));
  return true;
}

export function leaveTable(): void {
  const left = seat;
  seat = undefined;
  left?.close();
}

for (const id of ["link", "watch-link"]) {
  onClick(`copy-${id}`, async () => {
    // Without HTTPS there is no clipboard, and the link is left selected for the player to copy.
    const field = byId<HTMLInputElement>(id);
    field.select();
    const isCopied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    if (isCopied) byId(`copy-${id}`).textContent = words.text("web-copied");
  });
}
