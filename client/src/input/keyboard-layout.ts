declare global {
  interface Navigator {
    /** Only in Chromium, and only over HTTPS or on localhost. */
    keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
  }
}

/** Tells what each physical key types: as the browser says, and as keys are pressed. */
export function watchKeyboardLayout(
  page: Window,
  learn: (code: string, typed: string) => void,
): void {
  page.navigator.keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, typed] of layout) learn(code, typed);
    },
    // A framed page is refused, and still learns from key presses.
    () => undefined,
  );
  page.addEventListener(
    'keydown',
    ({ code, key, shiftKey, altKey, ctrlKey, metaKey }) => {
      if (!(shiftKey || altKey || ctrlKey || metaKey) && /^\S$/u.test(key)) learn(code, key);
    },
    { capture: true },
  );
}
