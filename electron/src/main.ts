import Bonjour from 'bonjour-service';
import * as electron from 'electron';
import installing from 'electron-squirrel-startup';
import { startApp } from './desktop-app.ts';
import { LocalNetwork } from './local-network.ts';

// No top-level await: Electron is not ready until this module has finished.
startApp(electron, {
  process,
  installing,
  network: new LocalNetwork((onError) => new Bonjour({}, onError)),
}).catch((error: unknown) => {
  electron.dialog.showErrorBox('ArcadeHub could not start', String(error));
  electron.app.exit(1);
});
