/** What passes between a bot and its worker. */

import type { Refusal } from "../error.js";

export type Call =
  | "answer"
  | "choose"
  | "rank_at"
  | "evaluate"
  | "cube_advice_at"
  | "match_equity"
  | "decide"
  | "hint"
  | "cube_advice"
  | "analyse"
  | "review"
  | "review_situation";

export interface Question {
  readonly call: Call;
  readonly argument: string;
  /** The rules whose built-in nets the answer needs. */
  readonly rules: readonly string[];
  /** JSON. */
  readonly settings: string;
  readonly seed: bigint;
  /** A net to use in place of the built-in ones. */
  readonly net?: Uint8Array;
}

export type Request =
  | { readonly type: "start"; readonly module: WebAssembly.Module }
  | { readonly type: "supply" | "describe"; readonly net: Uint8Array }
  | { readonly type: "ask"; readonly question: Question };

export type Reply =
  | { readonly type: "answer"; readonly value: unknown }
  | { readonly type: "progress"; readonly done: number; readonly total: number }
  | ({ readonly type: "refusal" } & Refusal);
