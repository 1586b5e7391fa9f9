// Loaded into the built server before its own code, so that the product needs no test-only setting.
// It gives the test that started the process the server's clock and its chance.
import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';

const { systemClock } = await import(
  new URL('../platform/time/clock.js', pathToFileURL(process.argv[1]))
);
const real = { ...systemClock };
const timers = new Set();
let aheadMs = 0;
let pausedAt;

const now = () => (pausedAt ?? real.now()) + aheadMs;

function fire(timer) {
  timers.delete(timer);
  timer.disarm?.();
  timer.run();
}

function arm(timer) {
  timer.disarm?.();
  if (pausedAt === undefined) timer.disarm = real.after(timer.due - now(), () => fire(timer));
}

function after(ms, run) {
  const timer = { due: now() + Math.max(0, ms), run };
  timers.add(timer);
  arm(timer);
  return () => {
    timers.delete(timer);
    timer.disarm?.();
  };
}

function leapTo(time) {
  aheadMs += Math.max(0, time - now());
}

const CONTROLS = {
  pause() {
    pausedAt ??= real.now();
  },
  resume() {
    aheadMs = now() - real.now();
    pausedAt = undefined;
  },
  skip(ms) {
    const end = now() + ms;
    for (;;) {
      const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (!next) break;
      leapTo(next.due);
      fire(next);
    }
    leapTo(end);
  },
  seed(label) {
    let draws = 0;
    crypto.getRandomValues = (array) => {
      const hash = createHash('shake256', { outputLength: array.byteLength });
      hash
        .update(`${label} ${draws++}`)
        .digest()
        .copy(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
      return array;
    };
  },
};

Object.assign(systemClock, { now, after });
process.on('message', ({ control, value }) => {
  CONTROLS[control](value);
  timers.forEach(arm);
  // By then the ticks' frames have left.
  setImmediate(() => process.send('done'));
});
// A test that is killed leaves no server behind, and a server that cannot start still exits.
process.on('disconnect', () => process.exit());
process.channel.unref();
