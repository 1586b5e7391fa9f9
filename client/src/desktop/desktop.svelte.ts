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
  'gamePage',
  'replayFile',
  'notFound',
];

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
