import * as z from 'zod';
import { CHAT_MODES } from './chat.ts';

export const networkAddressShape = z.object({
  /** An origin, such as `http://192.168.1.20:5050`. */
  url: z.url({ protocol: /^https?$/ }),
  /** The network adapter's name, or that of the setting that gave the address. */
  adapter: z.string(),
});
export type NetworkAddress = z.infer<typeof networkAddressShape>;

export const serverInfoShape = z.object({
  chat: z.enum(CHAT_MODES),
  signUp: z.boolean(),
  /** For links that other devices will open. Given only to a caller who came by a loopback name. */
  networkAddress: z.string().nullable(),
  /** That address first, and then the others that the host may choose. */
  networkAddresses: z.array(networkAddressShape).default([]),
  /** Other devices may reach the server, but it cannot tell this caller where, as in a container. */
  networkUnknown: z.boolean().default(false),
});

/** The answer of a call that has nothing to tell. */
export const doneShape = z.object({});
