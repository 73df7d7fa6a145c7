/** A socket around an online session. When to open it, what to say and when to try again are the session's to decide. */

import * as check from "./check.js";
import { Session, type SessionEvent } from "./session.js";
import { termsJson, type TermsLike } from "./terms.js";
import type { Command } from "./wasm/declarations.js";

/** How a seat identifies its player, connects, and stores its state. */
export interface SeatOptions {
  /** Tells the server who the player is. A function is called again whenever the server wants a fresh ticket. */
  ticket?: string | (() => string | Promise<string>);
  /** Told the table's address once there is one, and again after a rematch. Keep it, to come back after a reload. */
  onLink?: (link: string) => void;
  /** Where the seat is kept while its match goes on: `localStorage` by default, or nowhere for `null`. */
  storage?: Pick<Storage, "getItem" | "setItem" | "removeItem"> | null;
  /** For Node 20, which has none of its own. */
  WebSocket?: typeof WebSocket;
}

/** The game for the browser has always kept its seats under these keys. */
const keyOf = (link: string): string => `nard-table #table=${link.split("/").at(-1)}`;

/** A path is taken from the page's address. */
function absolute(what: string, address: string | URL): string {
  const text = address instanceof URL ? address.href : check.text(what, address);
  return text.includes("://") || !globalThis.location ? text : new URL(text, location.href).href;
}

/** A place at an online table, which reconnects by itself. Draw its `session`, or give that to a board. */
export class Seat {
  /** The online session that this seat keeps connected. */
  readonly session: Session;
  readonly #options: SeatOptions;
  readonly #life = new AbortController();
  #socket?: WebSocket;
  #ticketing?: Promise<void>;
  #link: string | null = null;

  /** Sits down at the table that `link` leads to, or watches it if that is a spectator's link. */
  constructor(link: string | URL, options?: SeatOptions);
  /** @internal */
  constructor(errand: Command, options?: SeatOptions);
  constructor(link: string | URL | Command, options: SeatOptions = {}) {
    this.#options = check.options(options, ["ticket", "onLink", "storage", "WebSocket"]);
    if (!(options.WebSocket ?? globalThis.WebSocket))
      check.refuse("the option WebSocket", "given in Node 20", undefined);
    const isErrand = typeof link === "object" && link !== null && "type" in link;
    const command: Command = isErrand ? link : { type: "join", link: absolute("the link", link) };
    // A trial refuses a wrong link before anything has begun, and tells the table's true address.
    const trial = new Session({ online: true });
    trial.send(command);
    this.session = this.#kept(trial.view.online?.address) ?? new Session({ online: true });

    const { signal } = this.#life;
    for (const stop of [this.session.listen((events) => this.#hear(events)), this.session.keepTime()])
      signal.addEventListener("abort", stop);
    const reconnect = (): unknown => this.session.sendNow("reconnect");
    globalThis.addEventListener?.("online", reconnect, { signal });
    globalThis.document?.addEventListener("visibilitychange", reconnect, { signal });
    this.#getTicket();
    this.session.sendNow(command);
  }

  /** Waits on a `server` for an opponent who wants the same terms, and sits down with him. */
  static queue(server: string | URL, terms: TermsLike = {}, options?: SeatOptions): Seat {
    return new Seat({ type: "queue", server: absolute("the server", server), terms: termsJson(terms) }, options);
  }

  /** Makes a table on a `server`, and sits down as White. The view's `online.invitation` is then the friend's link. */
  static invite(server: string | URL, terms: TermsLike = {}, options?: SeatOptions): Seat {
    return new Seat({ type: "invite", server: absolute("the server", server), terms: termsJson(terms) }, options);
  }

  /** The address of the table, once there is one. */
  get link(): string | null {
    return this.#link;
  }

  /** Closes the socket for good. The player has not left the match, and can come back by the link. */
  close(): void {
    this.#life.abort();
    this.#drop();
    this.session.sendNow("disconnected");
  }

  #hear(events: SessionEvent[]): void {
    const [before, link] = [this.#link, (this.#link = this.session.view.online?.address ?? null)];
    // The save holds the key that this seat has pledged to, so it is written before any text is sent.
    if (link && (events.length > 0 || link !== before)) this.#keep(link);
    for (const event of events) {
      if (event.type === "open") this.#open(event.address);
      else if (event.type === "close") this.#drop();
      else if (event.type === "ticket") this.#getTicket();
      else if (event.type === "send" && this.#socket?.readyState === 1) this.#socket.send(event.message);
    }
    // It waits, so that the first call comes after the constructor has returned.
    if (link && link !== before) queueMicrotask(() => this.#options.onLink?.(link));
  }

  #open(address: string): void {
    this.#drop();
    const socket = (this.#socket = new (this.#options.WebSocket ?? WebSocket)(address));
    const tell = (command: string): unknown => socket === this.#socket && this.session.sendNow(command);
    socket.onopen = () => void this.#ticketing?.then(() => tell("connected"));
    socket.onmessage = ({ data }) => tell(`host ${String(data)}`);
    socket.onclose = ({ code }) => tell(`disconnected ${code}`);
    // A close follows every error.
    socket.onerror = () => undefined;
  }

  #drop(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  /** If it cannot be had now, the server refuses the seat, and the session asks again later. */
  #getTicket(): void {
    const { ticket } = this.#options;
    this.#ticketing = (async () => {
      const text = await (typeof ticket === "function" ? ticket() : ticket);
      if (text && !this.#life.signal.aborted) this.session.sendNow({ type: "ticket", ticket: text });
    })().catch((error: unknown) => console.warn("nard: there is no ticket:", error));
  }

  /** A browser may forbid storage, or it may be full. A seat that has lost its save still plays, with a new key. */
  #stored<T>(deed: (storage: NonNullable<SeatOptions["storage"]>) => T): T | undefined {
    try {
      const { storage = globalThis.document && localStorage } = this.#options;
      return storage ? deed(storage) : undefined;
    } catch (error) {
      console.warn("nard: the seat's save cannot be used:", error);
      return undefined;
    }
  }

  #kept(link?: string | null): Session | undefined {
    return link ? this.#stored((storage) => check.optional(storage.getItem(keyOf(link)), Session.load)) : undefined;
  }

  #keep(link: string): void {
    const { result, online } = this.session.view;
    const isNeeded = !result?.last && online?.connection !== "closed";
    if (online?.connection === "replaced") return;
    this.#stored((storage) =>
      isNeeded ? storage.setItem(keyOf(link), this.session.save()) : storage.removeItem(keyOf(link)),
    );
  }
}
