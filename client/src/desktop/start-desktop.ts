import type { DesktopBridge } from '#shared/desktop/desktop-bridge';
import english from '../locales/en/desktop.json';
import '../locales/other-screens.ts';
import { addBuiltIn } from '../locales/translate.svelte.ts';
import { Desktop } from './desktop.svelte.ts';

export async function startDesktop(bridge: DesktopBridge): Promise<Desktop> {
  addBuiltIn({ './en/desktop.json': english });
  // After a reload the hosted server is still there.
  return new Desktop(bridge, await bridge.hosting().catch(() => null));
}
