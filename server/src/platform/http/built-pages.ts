import { fileURLToPath } from 'node:url';

/** A built server lies beside the pages. One that runs from its sources takes the last build's. */
const BUILD = new URL(
  import.meta.url.endsWith('.ts') ? '../../../../dist/' : '../../../../',
  import.meta.url,
);

/** @returns the folder's path, with its closing separator */
export function builtPages(name: 'client' | 'admin'): string {
  return fileURLToPath(new URL(`${name}/`, BUILD));
}
