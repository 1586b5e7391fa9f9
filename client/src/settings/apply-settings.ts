import { FONT_SIZE, type SettingValues } from './setting-values.ts';

/** Tells the style sheets, which read all of these from the root element. */
export function applySettings(root: HTMLElement, values: SettingValues): void {
  root.dataset.contrast = values.highContrast ? 'high' : 'normal';
  root.dataset.motion = values.reducedMotion ? 'reduced' : 'full';
  root.style.setProperty('--font-scale', String(values.fontSize / FONT_SIZE.normal));
}
