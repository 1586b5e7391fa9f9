import type { PasswordChange } from '#shared/protocol/players';
import type { TokenReader } from '#server/platform/http/api-router';
import type { Identity } from '#server/platform/http/route';

export interface SignedIn {
  token: string;
  player: Identity;
}

/** Sign-in, behind one interface so that a school's own can replace it. Refuses with `Refused`. */
export interface AuthService extends TokenReader {
  signInGuest(username: string): Promise<SignedIn>;
  signIn(username: string, password: string): Promise<SignedIn>;
  /** Ends every earlier token. `replaced` says whether there was a password before. */
  setPassword(player: Identity, change: PasswordChange): Promise<SignedIn & { replaced: boolean }>;
  /** Ends the one token that they were identified by. */
  signOut(player: Identity): Promise<void>;
  /** Refuses unless this is their password, or they have none. */
  confirm(player: Identity, password: string): Promise<void>;
  /** For a lost sign-in: ends every token. @returns the new password */
  resetPassword(player: Identity): Promise<string>;
}
