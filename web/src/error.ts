/** The broad class of a refusal. */
export type ErrorKind = "malformed" | "illegal" | "phase" | "system";

/** Whole numbers and texts that a sentence is about, by name. */
export type Facts = Readonly<Record<string, string | number>>;

/** A refused call, which has changed nothing. `Words.refusal` says it in a player's language. */
export class NardError extends Error {
  /** Always `NardError`. */
  override readonly name = "NardError";
  /** What the refusal is about, such as the `point` and the `die`. */
  readonly facts: Facts;

  /** Makes an error. The `message` is a sentence in English. */
  constructor(
    /** The cause, for a program to test, such as `head-rule`. These names never change. */
    readonly reason: string,
    /** The broad class of the cause. */
    readonly kind: ErrorKind,
    message: string,
    options: { cause?: unknown; facts?: Facts } = {},
  ) {
    super(message, options);
    this.facts = options.facts ?? {};
  }
}

/** An error as plain data, as it comes from WebAssembly or from a worker. */
export type Refusal = Pick<NardError, "reason" | "kind" | "message" | "facts">;

export function refusal({ reason, kind, message, facts }: Refusal): NardError {
  return new NardError(reason, kind, message, { facts });
}

export function notLoaded(what: string, cause: unknown): NardError {
  const why = cause instanceof Error ? cause.message : String(cause);
  return new NardError("system", "system", `${what} could not be loaded: ${why}`, { cause });
}
