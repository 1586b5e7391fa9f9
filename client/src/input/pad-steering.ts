import type { ActionDefinition } from '#shared/bridge/action-definition';
import type { HeldActions } from './held-actions.ts';

const SOURCE = 'pad:';

/**
 * Turns gamepad controls into a game's actions, except while a dialog is open.
 *
 * @returns a function that releases them and stops listening
 */
export function steerByPad(
  page: Window,
  controls: HeldActions,
  definitions: readonly ActionDefinition[],
  actions: HeldActions,
): () => void {
  const inDialog = (): boolean => page.document.querySelector('dialog[open]') !== null;
  const hear = (control: string, pressed: boolean): void => {
    const action = definitions.find(({ pad }) => pad.some((own) => own === control));
    if (!pressed) actions.release(SOURCE + control);
    else if (action && !inDialog()) actions.press(SOURCE + control, action.id);
  };
  for (const control of controls.held) hear(control, true);
  const stop = controls.listen(hear);
  return () => {
    stop();
    actions.releaseAll(SOURCE);
  };
}
