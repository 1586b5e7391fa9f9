import * as z from 'zod';
import type { Translate } from '#shared/bridge/funday-bridge';
import type { ChosenLoadout, GameDesk } from '#shared/bridge/game-page';
import type { Refusal } from '#shared/kit/rules';

import { currentLanguage, tGame, tRefusal } from '../../locales/translate.svelte.ts';
import { clientRefusal, refusalOf } from '../../net/failure.ts';
import { serverOf } from '../../net/server.ts';
import { addressOf } from '../../routing/route.ts';
import type { StorageSource } from '../../session/browser-storage.ts';
import { loadDraft, saveDraft } from '../../session/player-storage.ts';
import type { Shell } from '../../shell.ts';

const tab: StorageSource = () => sessionStorage;

export type BotMatch = Parameters<GameDesk['playBot']>[0];

/** What one game's own screens are handed. */
export class Desk implements GameDesk {
  readonly t: Translate;
  /** The match that the screen has asked for, until it is given up. */
  wanted: BotMatch | undefined = $state.raw();

  constructor(
    private readonly shell: Shell,
    private readonly game: string,
  ) {
    this.t = tGame(game);
  }

  get language(): string {
    return currentLanguage();
  }

  get online(): boolean {
    return this.shell.session.account !== undefined;
  }

  get loadout(): ChosenLoadout | undefined {
    return this.shell.loadouts.of(this.game);
  }

  chooseLoadout(loadout: ChosenLoadout | undefined): void {
    this.shell.loadouts.choose(this.game, loadout);
  }

  askForName(): void {
    const { router } = this.shell;
    router.go({ screen: 'name', next: router.route });
  }

  loadDraft(): unknown {
    return loadDraft(tab, this.game, this.shell.session.account);
  }

  saveDraft(draft: unknown): void {
    saveDraft(tab, this.game, this.shell.session.account, draft);
  }

  async call(name: string, body: object = {}): Promise<{ answer: unknown } | { refusal: Refusal }> {
    if (!this.online) return { refusal: clientRefusal('unauthorized') };
    const path = `/api/games/${this.game}/rpc/${encodeURIComponent(name)}`;
    try {
      return { answer: await serverOf(this.shell).api.call('POST', path, z.unknown(), body) };
    } catch (error) {
      return { refusal: refusalOf(error) };
    }
  }

  explain(reason: Refusal): string {
    return tRefusal(reason, this.game);
  }

  playBot(match: BotMatch): void {
    this.wanted = match;
  }

  addressOf(page: string): string {
    return addressOf({ screen: 'gamePage', game: this.game, page });
  }
}
