import type { ClientError } from '#shared/protocol/telemetry';
import { CODE_PLACE, ERROR_KIND, MAX_STACK } from '#shared/protocol/telemetry-limits';

/** The last part of a script's address, at the end of a stack's line. */
const FRAME = /\/assets\/([^/]+?)\)?$/gm;

/** An error's class and places in our code. Its message may quote a name or a token, so stays here. */
export function describeError(error: unknown): ClientError {
  if (!(error instanceof Error)) return { kind: 'Unknown', stack: [] };
  const frames = (error.stack ?? '').replace(error.message, '').matchAll(FRAME);
  return {
    kind: ERROR_KIND.test(error.name) ? error.name : 'Error',
    stack: Array.from(frames, ([, place = '']) => place)
      .filter((place) => CODE_PLACE.test(place))
      .slice(0, MAX_STACK),
  };
}
