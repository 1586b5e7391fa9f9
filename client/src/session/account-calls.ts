import {
  deletedShape,
  ownProfileShape,
  playerExportShape,
  signInShape,
  type OwnProfile,
  type PasswordChange,
  type PlayerExport,
  type SignIn,
} from '#shared/protocol/players';
import type { Api } from '../net/api.ts';
import type { Account } from './saved-account.ts';

export function accountOf({ token, player }: SignIn): Account {
  return { token, id: player.id, username: player.username, hasPassword: player.hasPassword };
}

export function logIn(api: Api, username: string, password: string): Promise<SignIn> {
  return api.call('POST', '/api/auth/login', signInShape, { username, password });
}

export function ownProfile(api: Api): Promise<OwnProfile> {
  return api.call('GET', '/api/me', ownProfileShape);
}

export function saveBio(api: Api, bio: string): Promise<OwnProfile> {
  return api.call('PATCH', '/api/me', ownProfileShape, { bio });
}

/** Every earlier token ends, so the answer's must take their place. */
export function savePassword(api: Api, change: PasswordChange): Promise<SignIn> {
  return api.call('PUT', '/api/me/password', signInShape, change);
}

export function exportData(api: Api): Promise<PlayerExport> {
  return api.call('GET', '/api/me/export', playerExportShape);
}

export async function deleteAccount(api: Api, password: string): Promise<void> {
  await api.call('DELETE', '/api/me', deletedShape, { password });
}
