import type { ActionDefinition } from '#shared/bridge/action-definition';
import { onFocusLoss } from './focus-loss.ts';
import { actionsByKey } from './bindings.ts';
import type { HeldActions } from './held-actions.ts';

/** Where keys belong to the page and not to the game. */
export const KEEPS_ITS_KEYS = 'input, textarea, select, dialog, [contenteditable]';
/** A focused button or link is worked by these, even in a game that uses them. */
const ACTIVATION_KEYS = ['Enter', 'NumpadEnter', 'Space'];
const ACTIVATED = 'button, a[href]';
const SOURCE = 'key:';

/**
 * Turns physical keys into a game's actions.
 *
 * @param alreadyDown the keys that were pressed before this call, and are still held
 * @returns a function that releases every key and stops listening
 */
export function watchKeyboard(
  page: Window,
  definitions: readonly ActionDefinition[],
  actions: HeldActions,
  alreadyDown: Iterable<string> = [],
): () => void {
  const actionOf = actionsByKey(definitions);
  const focusIsIn = (selector: string): boolean =>
    Boolean(page.document.activeElement?.closest(selector));
  const releaseAll = (): void => {
    actions.releaseAll(SOURCE);
  };

  const keydown = (event: KeyboardEvent): void => {
    // macOS sends no keyup for a key let go while Command is down.
    if (event.metaKey) releaseAll();
    const action = actionOf.get(event.code);
    if (action === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
    if (focusIsIn(KEEPS_ITS_KEYS)) return;
    if (ACTIVATION_KEYS.includes(event.code) && focusIsIn(ACTIVATED)) return;
    event.preventDefault();
    actions.press(SOURCE + event.code, action);
  };
  const keyup = (event: KeyboardEvent): void => {
    actions.release(SOURCE + event.code);
  };
  const focusin = (): void => {
    if (focusIsIn(KEEPS_ITS_KEYS)) releaseAll();
  };

  for (const code of alreadyDown) {
    const action = actionOf.get(code);
    if (action !== undefined) actions.press(SOURCE + code, action);
  }

  const listening = new AbortController();
  const { signal } = listening;
  page.addEventListener('keydown', keydown, { signal });
  page.addEventListener('keyup', keyup, { signal });
  page.addEventListener('focusin', focusin, { signal });
  onFocusLoss(page, releaseAll, signal);
  return () => {
    listening.abort();
    releaseAll();
  };
}
