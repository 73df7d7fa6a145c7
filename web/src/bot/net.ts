import * as check from "../check.js";
import { Rules } from "../rules.js";
import { describeNet } from "./queue.js";

/** A trained net of your own, for a bot to use in place of the built-in ones. */
export class Net {
  /** @internal */
  readonly bytes: Uint8Array;
  /** The rules that it was trained for. */
  readonly rules: Rules;
  /** How many games it learned from. */
  readonly games: number;

  /** @internal */
  constructor(bytes: Uint8Array, rules: Rules, games: number) {
    this.bytes = bytes;
    this.rules = rules;
    this.games = games;
  }

  /** Reads the contents of a net file. */
  static async fromBytes(contents: Uint8Array | ArrayBuffer): Promise<Net> {
    const bytes = new Uint8Array(check.bytes("the net", contents));
    const { rules, games } = (await describeNet(bytes)) as { rules: string; games: number };
    return new Net(bytes, new Rules(rules), games);
  }
}
