import './theme.css';
import { mount } from 'svelte';
import type { DesktopBridge } from '#shared/desktop/desktop-bridge';
import App from './app.svelte';

declare global {
  interface Window {
    /** Put there by the desktop app's preload. */
    arcadehubDesktop?: DesktopBridge;
  }
}

/** Lets the first screen, and the one after it, have the network to themselves. */
const SERVICE_WORKER_DELAY_MS = 2000;

/** It caches this build for offline play. Over plain HTTP there are no service workers. */
function registerServiceWorker(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const register = (): void => {
    // Refused in some private windows, where the page works as it does over plain HTTP.
    navigator.serviceWorker.register('/service-worker.js').catch(() => undefined);
  };
  addEventListener('load', () => setTimeout(register, SERVICE_WORKER_DELAY_MS), { once: true });
}

const bridge = window.arcadehubDesktop;
if (bridge) {
  void import('./desktop/start-desktop.ts').then(async ({ startDesktop }) => {
    mount(App, { target: document.body, props: { desktop: await startDesktop(bridge) } });
  });
} else {
  mount(App, { target: document.body });
  registerServiceWorker();
}
