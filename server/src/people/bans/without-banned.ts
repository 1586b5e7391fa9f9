import type { Bans } from './bans.ts';
import type { AuthService } from '../players/auth-service.ts';

/** Keeps banned players out of any sign-in. Only whoever has proved the name is told of its ban. */
export function withoutBanned(auth: AuthService, bans: Bans): AuthService {
  async function admitted<Answer extends { player: { id: string } }>(
    signingIn: Promise<Answer>,
  ): Promise<Answer> {
    const signedIn = await signingIn;
    await bans.refuseIfBanned(signedIn.player.id);
    return signedIn;
  }

  return {
    signInGuest: (username) => admitted(auth.signInGuest(username)),
    signIn: (username, password) => admitted(auth.signIn(username, password)),
    setPassword: (player, change) => auth.setPassword(player, change),
    resetPassword: (player) => auth.resetPassword(player),
    async identify(token, terms) {
      const player = await auth.identify(token);
      if (player && !terms?.evenIfBanned) await bans.refuseIfBanned(player.id);
      return player;
    },
  };
}
