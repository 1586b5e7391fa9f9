// The pages' builds resolve "zod" to this file, so it is set up before any shape is made, and
// still loads only with the first screen that needs it.
import { config } from 'zod/v4';

// The content security policy forbids `new Function`.
config({ jitless: true });

export * from 'zod/v4';

/** zod's own ignores `jitless`, and a page parses too little to repay its download. */
export const compile = <Shape>(shape: Shape): Shape => shape;
