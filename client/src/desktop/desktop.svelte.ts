import type { DesktopBridge, Hosting } from '#shared/desktop/desktop-bridge';
import type { Refusal } from '#shared/kit/rules';
import type { ChatMode } from '#shared/protocol/chat';
import type { Route } from '../routing/route.ts';
import type { StorageSource } from '../session/browser-storage.ts';
import type { SettingsStorage } from '../settings/settings-storage.ts';
import {
  HOSTED,
  loadServers,
  saveServers,
  storageFor,
  type SavedServers,
} from './saved-servers.ts';

const MAX_RECENT_SERVERS = 8;
const SERVERLESS: readonly Route['screen'][] = [
  'menu',
  'settings',
  'server',
  'host',
  'practiceGames',
  'practice',
  'game',
  'gamePage',
  'replayFile',
  'notFound',
];

/** The screens that use the app's bridge. */
const OWN_SCREENS: readonly Route['screen'][] = ['menu', 'settings', 'server', 'host'];

const local: StorageSource = () => localStorage;

/** What the page has in the desktop app alone: a choice of servers, and one of its own. */
export class Desktop {
  readonly bridge: DesktopBridge;
  readonly settingsStorage: SettingsStorage;
  hosting: Hosting | null = $state.raw(null);
  /** The hosted server ended unasked, and the player has yet to put the news away. */
  lost = $state(false);
  /** Exit waits for a yes, since it would end the hosted server. */
  exiting = $state(false);
  playing = $state(false);
  /** An added game that waits for the player's yes or no. */
  asking: { game: string; answer(agrees: boolean): void } | undefined = $state.raw();
  #isLocked = false;
  #saved: SavedServers = $state.raw(loadServers(local));
  readonly #chosen = $derived(this.#saved.chosen);
  /** The origin in use. Empty while there is none. */
  readonly serverUrl = $derived((this.#chosen === HOSTED ? this.hosting?.url : this.#chosen) ?? '');
  /** What is kept for the server in use. */
  readonly storage = $derived(storageFor((this.serverUrl && this.#chosen) ?? '', local));

  readonly tabStorage = $derived(
    storageFor((this.serverUrl && this.#chosen) ?? '', () => sessionStorage),
  );

  constructor(bridge: DesktopBridge, hosting: Hosting | null) {
    this.bridge = bridge;
    this.hosting = hosting;
    let { settings } = bridge;
    this.settingsStorage = {
      read: () => settings,
      write(text) {
        settings = text;
        bridge.saveSettings(text);
      },
    };
    bridge.onHostingLost(() => {
      this.hosting = null;
      this.lost = true;
    });
  }

  get recent(): readonly string[] {
    return this.#saved.recent;
  }

  get lastChat(): ChatMode {
    return this.#saved.chat;
  }

  isHosted(origin: string): boolean {
    const { url, network = [] } = this.hosting ?? {};
    return origin === url || network.some((address) => address.url === origin);
  }

  isInUse(origin: string): boolean {
    return this.isHosted(origin) ? this.#chosen === HOSTED : origin === this.#chosen;
  }

  knows(origin: string): boolean {
    return this.isHosted(origin) || this.recent.includes(origin);
  }

  choose(origin: string): void {
    const recent = [origin, ...this.#recentBut(origin)].slice(0, MAX_RECENT_SERVERS);
    this.#save(this.isHosted(origin) ? { chosen: HOSTED } : { chosen: origin, recent });
  }

  /** The sign-in stays, since a name with no password could never be had again. */
  forget(origin: string): void {
    const chosen = origin === this.#chosen ? null : this.#chosen;
    this.#save({ chosen, recent: this.#recentBut(origin) });
  }

  async host(chat: ChatMode, port?: number): Promise<Refusal | undefined> {
    const answer = await this.bridge.host(port === undefined ? { chat } : { chat, port });
    if ('refusal' in answer) return answer.refusal;
    this.hosting = answer.hosting;
    this.#save({ chat });
    return undefined;
  }

  async stopHosting(): Promise<void> {
    await this.bridge.stopHosting();
    this.hosting = null;
  }

  /** Says that a match is running, until the returned function is called. */
  play(): () => void {
    const set = (playing: boolean): void => {
      this.playing = playing;
      this.bridge.setPlaying(playing);
    };
    set(true);
    return () => {
      set(false);
    };
  }

  /** Resolves once an added game may run: the player has agreed to this version, and the bridge is locked. */
  async admit(game: string, hash: string): Promise<void> {
    const key = `arcadehub.agreed.${hash}`;
    if (localStorage.getItem(key) === null) {
      const agrees = await new Promise<boolean>((answer) => (this.asking = { game, answer }));
      this.asking = undefined;
      if (!agrees) throw new Error('The player did not agree to run this game.');
      localStorage.setItem(key, '');
    }
    this.#isLocked = true;
    await this.bridge.lock();
  }

  /** A new page has the bridge again, and none of an added game's code. */
  needsReloadFor({ screen }: Route): boolean {
    return OWN_SCREENS.includes(screen) && this.#isLocked;
  }

  exit(): void {
    if (this.hosting) this.exiting = true;
    else this.bridge.exit();
  }

  dismiss(): void {
    this.lost = false;
    this.exiting = false;
  }

  /** The way to the server screen, for a screen that needs a server while there is none. */
  redirectFor(route: Route): Route | undefined {
    if (this.serverUrl || SERVERLESS.includes(route.screen)) return undefined;
    return { screen: 'server', next: route.screen === 'name' ? route.next : route };
  }

  #recentBut(origin: string): string[] {
    return this.recent.filter((other) => other !== origin);
  }

  #save(changes: Partial<SavedServers>): void {
    this.#saved = { ...this.#saved, ...changes };
    saveServers(local, this.#saved);
  }
}
