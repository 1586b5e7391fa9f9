import * as z from 'zod';
import { CODE_PLACE, ERROR_KIND, MAX_ERRORS, MAX_FPS, MAX_STACK } from './telemetry-limits.ts';

const clientErrorShape = z.strictObject({
  kind: z.string().regex(ERROR_KIND),
  stack: z.array(z.string().regex(CODE_PLACE)).max(MAX_STACK),
});
export type ClientError = z.infer<typeof clientErrorShape>;

/** It has no field for free text, and none that says who sent it. */
export const telemetryReportShape = z.object({
  /** The kind of screen, such as `room`; never its address. */
  screen: z.string().regex(/^[A-Za-z]{1,24}$/),
  fps: z.number().min(0).max(MAX_FPS).optional(),
  errors: z.array(clientErrorShape).max(MAX_ERRORS).default([]),
});
export type TelemetryReport = z.infer<typeof telemetryReportShape>;
