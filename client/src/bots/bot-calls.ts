import * as z from 'zod';
import { botTokenShape, ownBotsShape, type OwnBot } from '#shared/protocol/bots';
import type { Api } from '../net/api.ts';

const BOTS = '/api/me/bots';
const pathOf = (username: string): string => `${BOTS}/${encodeURIComponent(username)}`;

export async function ownBots(api: Api): Promise<OwnBot[]> {
  return (await api.call('GET', BOTS, ownBotsShape)).bots;
}

/** These two give the bot's token. */
export async function makeBot(api: Api, username: string): Promise<string> {
  return (await api.call('POST', BOTS, botTokenShape, { username })).token;
}

export async function renewBot(api: Api, username: string): Promise<string> {
  return (await api.call('POST', `${pathOf(username)}/token`, botTokenShape)).token;
}

export function enterBot(api: Api, username: string, code: string): Promise<unknown> {
  return api.call('POST', `${pathOf(username)}/enter`, z.unknown(), { code });
}

export function deleteBot(api: Api, username: string): Promise<unknown> {
  return api.call('DELETE', pathOf(username), z.unknown());
}
