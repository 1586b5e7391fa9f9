import type { BrowserWindow, IpcMainEvent, IpcMainInvokeEvent } from 'electron';
import * as z from 'zod';
import { CHAT_MODES } from '#shared/protocol/chat';
import { isOwnAddress } from './app-protocol.ts';
import type { Answers, Order } from './channels.ts';
import type { ElectronApi } from './electron-api.ts';
import { toggleFullScreen } from './game-window.ts';
import { DEFAULT_PORT, type Host } from './host.ts';
import type { LinkInbox } from './links.ts';
import type { LocalNetwork } from './local-network.ts';
import { settingsFileIn, settingsTextShape } from './settings-file.ts';

const nothing = z.undefined();
const wantedShape = z.strictObject({
  chat: z.enum(CHAT_MODES),
  port: z.int().min(0).max(65_535).default(DEFAULT_PORT),
});

interface Parts {
  window: BrowserWindow;
  host: Host;
  links: LinkInbox;
  network: LocalNetwork;
}

/** Answers the preload. A message counts only from our own page, and in its channel's shape. */
export function answerPage({ app, ipcMain }: ElectronApi, parts: Parts): void {
  const { window, host, links, network } = parts;
  const settings = settingsFileIn(app.getPath('userData'));

  const isOurs = ({ senderFrame: frame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    !window.isDestroyed() && frame === window.webContents.mainFrame && isOwnAddress(frame.url);

  let isLocked = false;

  const isOpen = (channel: string): boolean =>
    !isLocked || ['set-playing', 'lock'].includes(channel);

  function obey<Value>(channel: Order, shape: z.ZodType<Value>, act: (value: Value) => void): void {
    ipcMain.on(channel, (event, value: unknown) => {
      const parsed = isOurs(event) && isOpen(channel) ? shape.safeParse(value) : undefined;
      if (parsed?.success) act(parsed.data);
      else console.warn(`A message on ${channel} was refused.`);
    });
  }

  function answer<Channel extends keyof Answers, Value>(
    channel: Channel,
    shape: z.ZodType<Value>,
    reply: (value: Value) => Answers[Channel] | Promise<Answers[Channel]>,
  ): void {
    ipcMain.handle(channel, (event, value: unknown) => {
      if (!isOurs(event) || !isOpen(channel))
        throw new Error(`${channel} is only for the app's own page.`);
      const parsed = shape.safeParse(value);
      if (!parsed.success) throw new Error(`${channel}: ${z.prettifyError(parsed.error)}`);
      return reply(parsed.data);
    });
  }

  // The sender is frozen until it has an answer, so a stranger gets one too. Only a new page's preload asks.
  ipcMain.on('read-settings', (event) => {
    if (isOurs(event)) isLocked = false;
    const saved = isOurs(event) ? settings.read() : undefined;
    event.returnValue = saved ? JSON.stringify(saved) : null;
  });
  obey('save-settings', settingsTextShape, (value) => {
    settings.write(value);
  });
  obey('set-playing', z.boolean(), (playing) => {
    window.webContents.setBackgroundThrottling(!playing);
  });
  obey('toggle-full-screen', nothing, () => {
    toggleFullScreen(window);
  });
  obey('exit', nothing, () => {
    app.quit();
  });
  answer('take-links', nothing, () => links.take());
  answer('find-servers', nothing, () => network.find());
  answer('hosting', nothing, () => host.hosting);
  answer('host', wantedShape, ({ chat, port }) => host.start(chat, port));
  answer('stop-hosting', nothing, () => host.stop());
  answer('open-dashboard', z.literal('games').optional(), (section) => host.openDashboard(section));
  answer('lock', nothing, () => (isLocked = true));
}
