import * as z from 'zod';

// Before any shape is made, or zod tries `new Function` and the browser reports a policy violation.
z.config({ jitless: true });
