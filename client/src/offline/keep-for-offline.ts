/** Lets the first screen, and the one after it, have the network to themselves. */
const HEAD_START_MS = 2000;

/** Has the browser keep this build. Over plain HTTP there are no service workers to do it. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const register = (): void => {
    // Refused in some private windows, where the page works as it does over plain HTTP.
    navigator.serviceWorker.register('/service-worker.js').catch(() => undefined);
  };
  addEventListener('load', () => setTimeout(register, HEAD_START_MS), { once: true });
}
