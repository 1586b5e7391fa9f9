import * as z from 'zod';
import { networkAddressShape } from '#shared/protocol/server-info';

const address = z.url({ protocol: /^http$/ });

/** The one thing that the hosted server tells its parent. */
export const hostReportShape = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('started'),
    url: address,
    network: z.array(networkAddressShape),
    adminUrl: address,
    adminToken: z.string(),
  }),
  z.object({ type: z.literal('failed'), portInUse: z.boolean(), problem: z.string() }),
]);

export type HostReport = z.infer<typeof hostReportShape>;

/** The one thing that its parent tells it. */
export const STOP = 'stop';
