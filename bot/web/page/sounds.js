// Short sounds, made on the spot, and the switch for them. Every screen shares both.

const KEPT_AS = "sound";

/** @typedef {"card" | "deal" | "chips" | "turn" | "win"} Sound */

/** @type {Record<Sound, (audio: AudioContext) => void>} */
const SOUNDS = {
  card: (audio) => rustles(audio, 1, 0.5),
  deal: (audio) => rustles(audio, 5, 0.25),
  chips: (audio) => tune(audio, [3100, 3900, 3400], 0.05, 0.05),
  turn: (audio) => tune(audio, [660, 880], 0.1, 0.3),
  win: (audio) => tune(audio, [523, 659, 784, 1047], 0.12, 0.7),
};

/** @type {AudioContext | undefined} */
let context;
let isOn = wasLeftOn();

export const sounds = {
  get isOn() {
    return isOn;
  },
  setOn,
  play,
  wake,
};

function wasLeftOn() {
  try {
    return localStorage.getItem(KEPT_AS) !== "off";
  } catch {
    return true;
  }
}

/** @param {boolean} isWanted */
function setOn(isWanted) {
  isOn = isWanted;
  wake();
  try {
    localStorage.setItem(KEPT_AS, isOn ? "on" : "off");
  } catch {
    // Without storage the choice lasts as long as the page.
  }
}

/** A browser lets sound start only from a tap or a key. */
function wake() {
  if (!isOn || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * One that cannot be heard now is dropped, or all would sound together at the first tap.
 * @param {Sound} sound
 */
export function play(sound) {
  if (isOn && context?.state === "running") SOUNDS[sound](context);
}

/**
 * @param {AudioContext} audio
 * @param {AudioScheduledSourceNode} source
 * @param {{ delay: number, seconds: number, loudness: number }} shape
 */
function fading(audio, source, { delay, seconds, loudness }) {
  const [gain, start] = [audio.createGain(), audio.currentTime + delay];
  gain.gain.setValueAtTime(loudness, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
  return gain;
}

/**
 * @param {AudioContext} audio
 * @param {number[]} pitches
 * @param {number} apart
 * @param {number} seconds Of each.
 */
function tune(audio, pitches, apart, seconds) {
  pitches.forEach((frequency, at) => {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    tone.connect(fading(audio, tone, { delay: at * apart, seconds, loudness: 0.12 }));
  });
}

/**
 * @param {AudioContext} audio
 * @param {number} count
 * @param {number} loudness
 */
function rustles(audio, count, loudness) {
  const seconds = 0.09;
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.getChannelData(0).set(buffer.getChannelData(0).map(() => Math.random() * 2 - 1));
  for (let at = 0; at < count; at++) {
    const noise = new AudioBufferSourceNode(audio, { buffer });
    const paper = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1900, Q: 0.7 });
    noise.connect(paper).connect(fading(audio, noise, { delay: at * seconds, seconds, loudness }));
  }
}
