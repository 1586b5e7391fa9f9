/** A link's click handler. With a modifier held, the browser opens a new tab or window instead. */
export function followLink(navigate: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate();
  };
}
