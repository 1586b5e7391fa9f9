import { join } from 'node:path';
import type { MenuItemConstructorOptions } from 'electron';
import { DESKTOP_ORIGIN } from '#shared/desktop/desktop-bridge';
import { APP_SCHEME, serveClient } from './app-protocol.ts';
import type { Notice } from './channels.ts';
import type { ElectronApi } from './electron-api.ts';
import { bringForward, openWindow } from './game-window.ts';
import { guardContents, guardSession } from './guards.ts';
import { Host } from './host.ts';
import { LINK_SCHEME, LinkInbox } from './links.ts';
import type { LocalNetwork } from './local-network.ts';
import { answerPage } from './page-requests.ts';

/** On macOS the keys for copy, paste and quit work only through a menu. */
const MAC_MENU: MenuItemConstructorOptions[] = [
  { role: 'appMenu' },
  { role: 'editMenu' },
  { role: 'viewMenu', submenu: [{ role: 'togglefullscreen' }] },
  { role: 'windowMenu' },
];

interface StageParts {
  process: Pick<NodeJS.Process, 'argv' | 'env' | 'platform'>;
  /** Squirrel, the Windows installer, ran the app only to make or remove its shortcuts. */
  installing: boolean;
  network: LocalNetwork;
  /** Where a hosted server listens; every interface when left out. */
  hostAddress?: string;
}

function run(electron: ElectronApi, around: StageParts, links: LinkInbox): void {
  const { app, protocol, session } = electron;
  const { network, process, hostAddress: address } = around;
  guardSession(session.defaultSession);
  const client = join(app.getAppPath(), 'client');
  protocol.handle(APP_SCHEME.scheme, (request) => serveClient(client, request));

  const window = openWindow(electron);
  const tell = (notice: Notice): void => {
    if (!window.isDestroyed()) window.webContents.send(notice);
  };
  const onLost = (): void => {
    tell('hosting-lost');
  };
  const host = new Host(electron, { network, env: process.env, address, onLost });
  answerPage(electron, { window, host, links, network });
  links.onKnock(() => {
    bringForward(window);
    tell('links-waiting');
  });
  // On macOS too, so that no server runs on unseen.
  app.on('window-all-closed', () => {
    app.quit();
  });
  app.on('will-quit', (event) => {
    if (!host.busy) return;
    event.preventDefault();
    void host.stop().finally(() => {
      app.exit();
    });
  });
  // It also fails when the page reloads itself or the window closes first, which is no fault.
  window.loadURL(`${DESKTOP_ORIGIN}/`).catch((error: unknown) => {
    console.warn(`The page did not finish loading: ${String(error)}`);
  });
}

/** The whole main process. What comes before the `await` must be done before Electron is ready. */
export async function startApp(electron: ElectronApi, around: StageParts): Promise<void> {
  const { app, protocol, Menu } = electron;
  const { argv, platform } = around.process;
  if (around.installing) {
    if (argv.includes('--squirrel-uninstall')) app.removeAsDefaultProtocolClient(LINK_SCHEME);
    // electron-squirrel-startup quits once the shortcuts are done.
    return;
  }
  if (!app.requestSingleInstanceLock()) {
    app.quit();
    return;
  }
  protocol.registerSchemesAsPrivileged([APP_SCHEME]);
  Menu.setApplicationMenu(platform === 'darwin' ? Menu.buildFromTemplate(MAC_MENU) : null);
  app.on('web-contents-created', (_event, contents) => {
    guardContents(contents);
  });
  const links = new LinkInbox(app, argv);

  await app.whenReady();
  // A run from the sources must not take the links from an installed app.
  if (app.isPackaged) app.setAsDefaultProtocolClient(LINK_SCHEME);
  run(electron, around, links);
}
