import type { Refusal } from '#shared/kit/rules';
import type { ERRORS } from '#shared/protocol/errors';

/** What can go wrong with no word from the server. Each has its text in `errors.json`. */
export const CLIENT_ERRORS = ['unreachable', 'connection_lost', 'unexpected', 'no_webgl'] as const;

export function clientRefusal(
  code: (typeof CLIENT_ERRORS)[number] | keyof typeof ERRORS,
  details?: Refusal['details'],
): Refusal {
  return { code, message: code, ...(details && { details }) };
}

/** A failure that has words for the player. */
export class Failure extends Error {
  override name = 'Failure';
  readonly refusal: Refusal;

  constructor(refusal: Refusal, options?: ErrorOptions) {
    super(refusal.message, options);
    this.refusal = refusal;
  }
}

/** Whether this is a `Failure` with one of these codes. */
export function failedWith(error: unknown, ...codes: string[]): error is Failure {
  return error instanceof Failure && codes.includes(error.refusal.code);
}

export function refusalOf(error: unknown): Refusal {
  if (error instanceof Failure) return error.refusal;
  console.error(error);
  return clientRefusal('unexpected');
}
