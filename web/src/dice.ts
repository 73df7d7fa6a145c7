import * as check from "./check.js";
import { RawDice } from "./core.js";
import { NardError } from "./error.js";
import type { DiceOptions } from "./types.js";

export const DICE_OPTIONS = ["seed", "secret", "suppliedDice"] as const;

export function diceSource(options: DiceOptions): RawDice {
  return RawDice.choose(...diceArguments(options));
}

export function diceArguments({
  seed,
  secret,
  suppliedDice = false,
}: DiceOptions): [bigint | undefined, string | undefined, boolean] {
  if (
    Number(seed !== undefined) + Number(secret !== undefined) + Number(check.flag("suppliedDice", suppliedDice)) >
    1
  ) {
    throw new NardError("bad-argument", "malformed", "give only one of seed, secret and suppliedDice");
  }
  return [
    seed === undefined ? undefined : check.seed(seed),
    secret === undefined ? undefined : check.text("the secret", secret),
    suppliedDice,
  ];
}
