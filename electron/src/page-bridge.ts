import type { DesktopBridge, DesktopLink } from '#shared/desktop/desktop-bridge';
import type { Answers, Notice, Order } from './channels.ts';

/** The part of `ipcRenderer` that the bridge uses. */
export interface PageIpc {
  sendSync(channel: 'read-settings'): unknown;
  send(channel: Order, value?: unknown): void;
  invoke<Channel extends keyof Answers>(
    channel: Channel,
    value?: unknown,
  ): Promise<Answers[Channel]>;
  on(channel: Notice, listener: () => void): unknown;
}

/** The page is never handed `ipc` or one of its events, with which it could send anything. */
export function pageBridge(ipc: PageIpc): DesktopBridge {
  const settings = ipc.sendSync('read-settings');
  const linkListeners: ((link: DesktopLink) => void)[] = [];

  // Links wait in the main process until they are taken, so a page that is loading misses none.
  async function takeLinks(): Promise<void> {
    if (linkListeners.length === 0) return;
    for (const link of await ipc.invoke('take-links')) {
      for (const listener of linkListeners) listener(link);
    }
  }
  ipc.on('links-waiting', () => void takeLinks());

  return {
    settings: typeof settings === 'string' ? settings : undefined,
    saveSettings(text) {
      ipc.send('save-settings', text);
    },
    findServers: () => ipc.invoke('find-servers'),
    hosting: () => ipc.invoke('hosting'),
    host: (wanted) => ipc.invoke('host', wanted),
    async stopHosting() {
      await ipc.invoke('stop-hosting');
    },
    async openDashboard(section) {
      await ipc.invoke('open-dashboard', section);
    },
    async lock() {
      await ipc.invoke('lock');
    },
    onHostingLost(listener) {
      ipc.on('hosting-lost', () => {
        listener();
      });
    },
    onLink(listener) {
      linkListeners.push(listener);
      void takeLinks();
    },
    setPlaying(playing) {
      ipc.send('set-playing', playing);
    },
    toggleFullScreen() {
      ipc.send('toggle-full-screen');
    },
    exit() {
      ipc.send('exit');
    },
  };
}
