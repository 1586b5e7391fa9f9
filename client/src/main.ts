import './theme.css';
import { mount } from 'svelte';
import type { DesktopBridge } from '#shared/desktop/desktop-bridge';
import App from './app.svelte';
import { keepForOffline } from './offline/keep-for-offline.ts';

declare global {
  interface Window {
    /** Put there by the desktop app's preload. */
    arcadehubDesktop?: DesktopBridge;
  }
}

const bridge = window.arcadehubDesktop;
if (bridge) {
  void import('./desktop/start-desktop.ts').then(async ({ startDesktop }) => {
    mount(App, { target: document.body, props: { desktop: await startDesktop(bridge) } });
  });
} else {
  mount(App, { target: document.body });
  keepForOffline();
}
