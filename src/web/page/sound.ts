// Plays the program's samples, each piece straight after the one before.
export const SAMPLES_A_SECOND = 48000;
const AHEAD_S = 0.07;
const FIRST_DELAY_S = 0.02;
const IDLE_MS = 4000;

let context: AudioContext | undefined;
let nextSample = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** A page may make sound only after a person has used it. */
export function allowSound(): void {
  if (typeof AudioContext !== "undefined" && navigator.userActivation?.hasBeenActive !== false) {
    context ??= new AudioContext({ sampleRate: SAMPLES_A_SECOND });
    void context.resume();
  }
}

function catchUp(device: AudioContext): void {
  if (nextSample < device.currentTime * SAMPLES_A_SECOND) {
    nextSample = Math.ceil((device.currentTime + FIRST_DELAY_S) * SAMPLES_A_SECOND);
  }
}

export function soundRoom(): number {
  if (context?.state !== "running") {
    void context?.resume();
    return -1;
  }
  catchUp(context);
  return Math.max(0, Math.floor((context.currentTime + AHEAD_S) * SAMPLES_A_SECOND - nextSample));
}

/** Left and right take turns. */
export function playSound(samples: Int16Array): void {
  if (context?.state !== "running") {
    return;
  }
  catchUp(context);
  const buffer = context.createBuffer(2, samples.length / 2, SAMPLES_A_SECOND);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let i = 0; i < channel.length; i++) {
      channel[i] = samples[2 * i + side] / 32768;
    }
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(nextSample / SAMPLES_A_SECOND);
  nextSample += buffer.length;
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => void context?.suspend(), IDLE_MS);
}
