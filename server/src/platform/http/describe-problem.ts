import type { ZodError } from 'zod';

const MAX_CHARACTERS = 200;

/** The first fault that a shape found, as one short line: `settings.speed: Invalid option…`. */
export function describeProblem({ issues: [issue] }: ZodError): string {
  const field = issue?.path.map(String).join('.');
  return [field, issue?.message].filter(Boolean).join(': ').slice(0, MAX_CHARACTERS);
}
