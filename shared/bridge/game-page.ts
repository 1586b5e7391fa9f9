import type { BotLevel } from '../kit/bot.ts';
import type { Refusal } from '../kit/rules.ts';
import type { Translate } from './funday-bridge.ts';

/** What a player has picked to bring to this game's matches. The browser keeps it for that player. */
export interface ChosenLoadout {
  /** Ready to show. */
  label: string;
  /** As the game's `chooseLoadout` takes it. */
  request: unknown;
}

/** All that a game's own screens get from the platform. */
export interface GameDesk {
  readonly t: Translate;
  /** The language's code, for sorting and lists. */
  readonly language: string;
  /** Whether there is a name and a server, which `call` and `playBot` need. */
  readonly online: boolean;
  /** Goes to where a name is given, and then comes back. */
  askForName(): void;
  /** Reactive. Every match of this game is entered with it; with none, with the game's default. */
  readonly loadout: ChosenLoadout | undefined;
  chooseLoadout(loadout: ChosenLoadout | undefined): void;
  /** What `saveDraft` last kept for this player in this tab, unchecked; undefined when nothing. */
  loadDraft(): unknown;
  /** Keeps unfinished work, as JSON. Use it in place of the browser's storage, which players share. */
  saveDraft(draft: unknown): void;
  /** Makes one of the game's own calls. A failure to reach the server is a refusal too. */
  call(name: string, body?: object): Promise<{ answer: unknown } | { refusal: Refusal }>;
  /** A refusal, the platform's or the game's, in the player's language. */
  explain(refusal: Refusal): string;
  /** Plays a bot in a private room on the server. Leaving the result comes back to this page. */
  playBot(match: { level: BotLevel; settings?: Record<string, unknown>; loadout?: unknown }): void;
  /** The address of one of the game's pages. */
  addressOf(page: string): string;
}

/**
 * For `client/src/components/pages/<page>.svelte`, one for each of the manifest's `pages`. It is
 * shown at `/games/<id>/<page>` under the title `pages.<page>` of the game's bundle.
 */
export interface PageProps {
  desk: GameDesk;
}

/** For `client/src/components/loadout-picker.svelte`, which is shown wherever a match is set up. */
export interface LoadoutPickerProps<Settings = unknown> {
  desk: GameDesk;
  /** Those of the match to come, unchecked; `{}` for the defaults. */
  settings: Partial<Settings>;
}
