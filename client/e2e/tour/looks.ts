import type { Page } from '@playwright/test';

export const THEMES = ['normal', 'high'] as const;

const NORMAL_FONT_PX = 16;

export interface Size {
  width: number;
  height: number;
  font: number;
}

export const DESKTOP: Size = { width: 1280, height: 720, font: NORMAL_FONT_PX };
export const PHONE: Size = { width: 360, height: 640, font: NORMAL_FONT_PX };
export const UHD: Size = { width: 3840, height: 2160, font: NORMAL_FONT_PX };

/** Sets what the settings would, without leaving the screen. */
export async function setTheme(page: Page, theme: (typeof THEMES)[number]): Promise<void> {
  await page.evaluate((value) => (document.documentElement.dataset.contrast = value), theme);
}

export async function setSize(page: Page, { width, height, font }: Size): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.evaluate(async (scale) => {
    document.documentElement.style.setProperty('--font-scale', String(scale));
    await document.fonts.ready;
    // What is placed by a resize observer has moved by the second frame.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }, font / NORMAL_FONT_PX);
}
