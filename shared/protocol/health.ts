import * as z from 'zod';

/** `GET /admin/health`. It comes with 503 when the process should get no traffic. */
export const healthShape = z.object({
  status: z.enum(['ok', 'failing']),
  database: z.enum(['up', 'down']),
  redis: z.enum(['up', 'down', 'unused']),
  draining: z.boolean(),
});
export type Health = z.infer<typeof healthShape>;

/** `GET /admin/metrics`: one process's main figures, under their Prometheus names. */
export const figuresShape = z.object({
  active_matches: z.number(),
  players_online: z.number(),
  active_players: z.number(),
  ticks_processed: z.number(),
  avg_tick_duration_ms: z.number(),
  avg_latency_ms: z.number(),
  avg_network_latency_ms: z.number(),
  packets_per_second: z.number(),
  process_resident_memory_bytes: z.number(),
  process_cpu_seconds_total: z.number(),
});
export type Figures = z.infer<typeof figuresShape>;
