import { on } from 'svelte/events';

/** A link's click handler. With a modifier held, the browser opens a new tab or window instead. */
export function followLink(navigate: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate();
  };
}

/** An attachment that follows the plain links to this site inside an element, with no page load. */
export function followLinksIn(
  navigate: (address: string) => void,
): (element: HTMLElement) => () => void {
  const onclick = (event: MouseEvent): void => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (event.defaultPrevented || link?.origin !== location.origin) return;
    if (link.target || link.hash || link.hasAttribute('download')) return;
    followLink(() => {
      navigate(link.pathname + link.search);
    })(event);
  };
  return (element) => on(element, 'click', onclick);
}
