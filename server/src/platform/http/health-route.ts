import * as z from 'zod';
import { route } from './route.ts';

export const healthRoute = route({
  method: 'get',
  path: '/health',
  summary: 'Whether the process serves',
  access: 'public',
  answer: z.object({ status: z.literal('ok') }),
  handle: () => ({ status: 'ok' as const }),
});
