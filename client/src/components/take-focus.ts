/** Starts the keyboard and a screen reader at a new screen's heading, unless a field came first. */
export function takeFocus(heading: HTMLElement): void {
  if (document.activeElement === document.body) heading.focus();
}
