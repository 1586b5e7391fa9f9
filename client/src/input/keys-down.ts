import { onFocusLoss } from './focus-loss.ts';
import { KEEPS_ITS_KEYS } from './keyboard.ts';

/** The keys that are down now, by code, so that a game can hear one pressed before it appeared. */
export function trackKeysDown(page: Window): ReadonlySet<string> {
  const down = new Set<string>();
  const clear = (): void => {
    down.clear();
  };
  page.addEventListener('keydown', (event) => {
    // macOS sends no keyup for a key let go while Command is down.
    if (event.metaKey || event.ctrlKey || event.altKey) clear();
    else if (!page.document.activeElement?.closest(KEEPS_ITS_KEYS)) down.add(event.code);
  });
  page.addEventListener('keyup', (event) => down.delete(event.code));
  onFocusLoss(page, clear);
  return down;
}
