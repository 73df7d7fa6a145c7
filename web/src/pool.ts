/**
 * Keeps WebAssembly's memory flat, though nobody calls `free`.
 *
 * Finalizers never run inside a synchronous loop, so a simulation of many games would grow without end. Instead only
 * the newest values of a kind stay in WebAssembly. An older one becomes its save, a plain string that the garbage
 * collector owns, and is loaded again if it is ever used.
 */
export class Pool<Raw extends { free(): void }> {
  readonly #residents: Held<Raw>[] = [];
  #next = 0;

  constructor(
    readonly size: number,
    readonly save: (raw: Raw) => string,
    readonly load: (save: string) => Raw,
  ) {}

  admit(held: Held<Raw>): void {
    this.#residents[this.#next]?.putAway();
    this.#residents[this.#next] = held;
    this.#next = (this.#next + 1) % this.size;
  }
}

export class Held<Raw extends { free(): void }> {
  readonly #pool: Pool<Raw>;
  #value: Raw | string;

  constructor(pool: Pool<Raw>, raw: Raw) {
    this.#pool = pool;
    this.#value = raw;
    pool.admit(this);
  }

  /** Good until the pool next admits a value, so it must be used at once. */
  get raw(): Raw {
    if (typeof this.#value === "string") {
      this.#value = this.#pool.load(this.#value);
      this.#pool.admit(this);
    }
    return this.#value;
  }

  /** Holds another value from now on. */
  set raw(raw: Raw) {
    if (typeof this.#value === "string") this.#pool.admit(this);
    else this.#value.free();
    this.#value = raw;
  }

  putAway(): void {
    const raw = this.#value;
    if (typeof raw === "string") return;
    try {
      this.#value = this.#pool.save(raw);
    } catch {
      // It is too long to save, so it stays where it is until its finalizer runs.
      return;
    }
    raw.free();
  }
}
