/** The knock of a man and the rattle of dice, made from noise so that there is no file to load. */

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

export function playSound(sound: "man" | "hit" | "dice", delay = 0): void {
  // Browsers keep a page silent until it has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const context = (audio ??= new AudioContext());
  if (sound === "dice")
    [0, 0.07, 0.12, 0.2, 0.31].forEach((time) => knock(context, time, 2200 + 1200 * Math.random(), 1.4 - 3 * time));
  else knock(context, delay, sound === "hit" ? 650 : 1000, sound === "hit" ? 4 : 2.4);
}
