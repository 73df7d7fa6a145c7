/** The knock of a man and the rattle of dice, made from noise so that there is no file to load. */

import type { SessionEvent } from "../session.js";

/** The address of a sound for each type of event that should have one of its own. `null` makes it silent. */
export type Sounds = Partial<Record<SessionEvent["type"], string | URL | null>>;

let audio: AudioContext | undefined;

function knock(context: AudioContext, delay: number, pitch: number, loudness: number): void {
  const length = Math.floor(context.sampleRate * 0.07);
  const buffer = new AudioBuffer({ length, sampleRate: context.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length }, (_, index) => loudness * (2 * Math.random() - 1) * Math.exp((-9 * index) / length)),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: 4 }))
    .connect(context.destination);
  source.start(context.currentTime + delay);
}

export class Speaker {
  isOn = false;
  sounds: Sounds = {};
  readonly #decoded = new Map<string, Promise<AudioBuffer>>();

  /** Safari stops a page's sound when the phone is locked, and lets only a touch start it again. */
  wake(): AudioContext | undefined {
    if (!this.isOn || navigator.userActivation?.hasBeenActive === false) return undefined;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => undefined);
    return audio;
  }

  /** A man is heard when he lands, after `slide` seconds. */
  play(type: SessionEvent["type"], slide: number): void {
    const [own, delay] = [this.sounds[type], type === "step" || type === "hit" ? slide : 0];
    const context = own !== null && (own || ["step", "hit", "roll"].includes(type)) ? this.wake() : undefined;
    if (!context) return;
    if (own) this.#playFile(context, String(own), delay).catch((error: unknown) => console.warn(own, error));
    else if (type === "roll")
      for (const time of [0, 0.07, 0.12, 0.2, 0.31]) knock(context, time, 2200 + 1200 * Math.random(), 1.4 - 3 * time);
    else knock(context, delay, type === "hit" ? 650 : 1000, type === "hit" ? 4 : 2.4);
  }

  async #playFile(context: AudioContext, address: string, delay: number): Promise<void> {
    const decode = async (): Promise<AudioBuffer> =>
      context.decodeAudioData(await (await fetch(address)).arrayBuffer());
    const [due, decoded] = [context.currentTime + delay, this.#decoded.get(address) ?? decode()];
    this.#decoded.set(address, decoded);
    decoded.catch(() => this.#decoded.delete(address));
    const source = new AudioBufferSourceNode(context, { buffer: await decoded });
    source.connect(context.destination);
    source.start(due);
  }
}
