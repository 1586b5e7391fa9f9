/** Starts the keyboard and a screen reader at a new screen's heading, unless a field came first. */
export function takeFocus(heading: HTMLElement): void {
  if (document.activeElement === document.body) heading.focus();
}

/** The field of a game that takes the keys just now. */
export function steeredField(): HTMLElement | null {
  return document.querySelector('[data-steered] canvas');
}
