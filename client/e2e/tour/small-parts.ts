/** Runs in the page. Names each text under 14 px and each control under 44 px. Cards and the labels on a playfield scale with it. */
export function smallParts(): string[] {
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const faults = new Set<string>();
  for (const element of scope.querySelectorAll('*')) {
    const { width, height } = element.getBoundingClientRect();
    if (
      width <= 1 ||
      element.closest('.piece, .card-face, .screen ~ .field, svg, .visually-hidden') ||
      !element.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const name = `${element.localName}.${element.classList[0] ?? ''} "${element.textContent.trim().slice(0, 20)}"`;
    const hasText = [...element.childNodes].some(
      (node) => node instanceof Text && node.data.trim(),
    );
    if (hasText && parseFloat(getComputedStyle(element).fontSize) < 13.99)
      faults.add(`${name} is small to read`);
    const isControl = element.matches(
      'button, a.button, select, summary, input:not([type=checkbox], [type=radio])',
    );
    if (isControl && Math.min(width, height) < 43.5) faults.add(`${name} is small to touch`);
  }
  return [...faults];
}
