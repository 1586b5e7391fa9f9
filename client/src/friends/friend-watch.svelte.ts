import type { Refusal } from '#shared/kit/rules';
import type { PlayerPresence } from '#shared/protocol/friends';
import { poll } from '../lobby/poll.ts';
import { serverOf } from '../net/server.ts';
import type { Shell } from '../shell.ts';
import { arrangeFriends, fetchPresence } from './presence.ts';

interface FriendWatch {
  readonly friends: PlayerPresence[];
  /** False until the first answer. */
  readonly loaded: boolean;
  readonly refusal: Refusal | undefined;
}

/** Follows where one's friends are, for as long as the calling component is shown. */
export function watchFriends(shell: Shell): FriendWatch {
  const { api } = serverOf(shell);
  let known = $state.raw<PlayerPresence[]>();
  let refusal = $state.raw<Refusal>();
  const listed = $derived(shell.contacts?.names('friends') ?? []);
  const friends = $derived(arrangeFriends(listed, known ?? []));

  $effect(() => {
    const names = listed;
    return poll({
      page: document,
      ask: () => fetchPresence(api, names),
      onAnswer(players) {
        known = players;
        refusal = undefined;
      },
      onRefusal(reason) {
        refusal = reason;
      },
    });
  });

  return {
    get friends() {
      return friends;
    },
    get loaded() {
      return known !== undefined;
    },
    get refusal() {
      return refusal;
    },
  };
}
