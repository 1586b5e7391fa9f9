/** Calls back whenever the page may miss the release of something that is held. */
export function onFocusLoss(page: Window, lost: () => void, signal?: AbortSignal): void {
  page.addEventListener('blur', lost, { signal });
  page.addEventListener('visibilitychange', lost, { signal });
  page.addEventListener(
    'contextmenu',
    (event) => {
      if (!event.defaultPrevented) lost();
    },
    { signal },
  );
}
