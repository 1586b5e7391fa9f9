import { untrack } from 'svelte';
import type { Refusal } from '#shared/kit/rules';
import type { TournamentView } from '#shared/protocol/tournaments';
import { isLoadoutRefusal } from '../loadouts/is-loadout-refusal.ts';
import type { Api } from '../net/api.ts';
import { refusalOf } from '../net/failure.ts';
import { serverOf } from '../net/server.ts';
import { Submission } from '../net/submission.svelte.ts';
import type { Shell } from '../shell.ts';
import { actOnTournament, readTournament, type TournamentAction } from './tournament-calls.ts';

/** A tournament on the screen, kept up to date. */
class FollowedTournament {
  view: TournamentView | undefined = $state.raw();
  /** Why it could not be read. */
  trouble: Refusal | undefined = $state.raw();
  readonly submission = new Submission();

  constructor(
    private readonly api: Api,
    private readonly code: string,
  ) {}

  /** Why the last action, or else the reading, failed. */
  get refusal(): Refusal | undefined {
    return this.submission.refusal ?? this.trouble;
  }

  /** Whether the game refused what the player would bring. */
  get unfit(): boolean {
    return this.submission.refusal !== undefined && isLoadoutRefusal(this.submission.refusal);
  }

  /** An answer and a push may overtake each other. */
  readonly show = (view: TournamentView): void => {
    this.trouble = undefined;
    if (view.revision >= (this.view?.revision ?? 0)) this.view = view;
  };

  read(): void {
    readTournament(this.api, this.code).then(
      this.show,
      (error: unknown) => (this.trouble = refusalOf(error)),
    );
  }

  act(action: TournamentAction, body: object = {}): Promise<void> {
    return this.submission.send(async () => {
      this.show(await actOnTournament(this.api, this.code, action, body));
    });
  }
}
export type { FollowedTournament };

/** Follows one tournament for as long as the calling component is mounted. */
export function followTournament(shell: Shell, code: () => string): FollowedTournament {
  const followed = new FollowedTournament(serverOf(shell).api, untrack(code));
  // The code may be as somebody typed it.
  const known = $derived(followed.view?.code);
  $effect(() => {
    if (known !== undefined) return shell.lobby?.follow(known, followed.show);
    return shell.lobby?.onRooms(({ status }) => {
      if (status === 'live' && untrack(() => followed.trouble)) followed.read();
    });
  });
  followed.read();
  return followed;
}
