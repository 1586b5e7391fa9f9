import { untrack } from 'svelte';
import type { Refusal } from '#shared/kit/rules';
import type { TournamentView } from '#shared/protocol/tournaments';
import { isLoadoutRefusal } from '../loadouts/is-loadout-refusal.ts';
import { poll } from '../lobby/poll.ts';
import type { Api } from '../net/api.ts';
import { serverOf } from '../net/server.ts';
import { Submission } from '../net/submission.svelte.ts';
import type { Unsubscribe } from '../play/match-feed.ts';
import type { Shell } from '../shell.ts';
import { actOnTournament, readTournament, type TournamentAction } from './tournament-calls.ts';

const REFRESH_MS = 1500;

/** A tournament on the screen, kept up to date. */
class FollowedTournament {
  view: TournamentView | undefined = $state.raw();
  /** Why the last refresh failed. What was known stays on show. */
  trouble: Refusal | undefined = $state.raw();
  readonly submission = new Submission();

  constructor(
    private readonly api: Api,
    private readonly code: string,
  ) {}

  /** Why the last action, or else the last refresh, failed. */
  get refusal(): Refusal | undefined {
    return this.submission.refusal ?? this.trouble;
  }

  /** Whether the game refused what the player would bring. */
  get unfit(): boolean {
    return this.submission.refusal !== undefined && isLoadoutRefusal(this.submission.refusal);
  }

  follow(): Unsubscribe {
    return poll({
      page: document,
      intervalMs: REFRESH_MS,
      ask: async () => ({ before: this.view, view: await readTournament(this.api, this.code) }),
      onAnswer: ({ before, view }) => {
        this.trouble = undefined;
        // One's own action may have brought a newer view while this one was on its way.
        if (this.view === before) this.view = view;
      },
      onRefusal: (refusal) => (this.trouble = refusal),
    });
  }

  act(action: TournamentAction, body: object = {}): Promise<void> {
    return this.submission.send(async () => {
      this.view = await actOnTournament(this.api, this.code, action, body);
    });
  }
}
export type { FollowedTournament };

/** Follows one tournament for as long as the calling component is mounted. */
export function followTournament(shell: Shell, code: () => string): FollowedTournament {
  const followed = new FollowedTournament(serverOf(shell).api, untrack(code));
  $effect(() => untrack(() => followed.follow()));
  return followed;
}
