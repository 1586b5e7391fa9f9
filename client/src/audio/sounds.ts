/** A pitch in semitones from the A at 440 Hz, and a length in seconds. */
type Note = readonly [semitones: number, seconds: number];

export interface Tune {
  wave: OscillatorType;
  notes: readonly Note[];
}

const CONCERT_A_HZ = 440;
const SEMITONES_PER_OCTAVE = 12;
const PEAK_GAIN = 0.12;
/** An exponential fade cannot reach zero. */
const SILENT_GAIN = 0.001;
/** Long enough that a note starts without a click. */
const ATTACK_SECONDS = 0.005;

/** The page's sound, all of it made by oscillators. */
export class Sounds {
  #context: AudioContext | undefined;

  /** Call on every gesture: browsers allow sound only after one, and may suspend it again. */
  wake(): void {
    if (typeof AudioContext === 'undefined') return;
    this.#context ??= new AudioContext();
    // With no device to play on, the page is silent and nothing else changes.
    if (this.#context.state !== 'running') this.#context.resume().catch(() => undefined);
  }

  /** A tune that cannot sound now is dropped, or a backlog would burst out at the next gesture. */
  play({ wave, notes }: Tune): void {
    const context = this.#context;
    if (context?.state !== 'running') return;
    let start = context.currentTime;
    for (const [semitones, seconds] of notes) {
      const frequency = CONCERT_A_HZ * 2 ** (semitones / SEMITONES_PER_OCTAVE);
      const oscillator = new OscillatorNode(context, { type: wave, frequency });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(PEAK_GAIN, start + ATTACK_SECONDS)
        .exponentialRampToValueAtTime(SILENT_GAIN, start + seconds);
      oscillator.connect(envelope).connect(context.destination);
      oscillator.start(start);
      oscillator.stop(start + seconds);
      start += seconds;
    }
  }
}
