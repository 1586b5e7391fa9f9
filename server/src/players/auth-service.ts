/** A signed-in player. */
export interface Identity {
  id: string;
  username: string;
}

/** Sign-in, behind one interface so that a school's own can replace it. Refuses with `Refused`. */
export interface AuthService {
  signInGuest(username: string): Promise<{ token: string; player: Identity }>;
  /** Whose token this is; `undefined` when it is not, or no longer, anyone's. */
  identify(token: string): Promise<Identity | undefined>;
}
