const WAYS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much more a step aside counts than a step ahead. */
const SIDEWAYS_COST = 3;

function centreOf(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest button inside `within` in the direction of an arrow key. */
export function buttonToward(key: string, from: Element, within: Element): HTMLElement | undefined {
  const way = WAYS[key];
  if (!way) return undefined;
  const [fromX, fromY] = centreOf(from);
  const reachable = [...within.querySelectorAll('button')].flatMap((button) => {
    const [x, y] = centreOf(button);
    const ahead = (x - fromX) * way[0] + (y - fromY) * way[1];
    const aside = Math.abs((x - fromX) * way[1] + (y - fromY) * way[0]);
    const usable = ahead > 1 && button.offsetWidth > 0 && !button.disabled;
    return usable ? [{ button, cost: ahead + SIDEWAYS_COST * aside }] : [];
  });
  return reachable.sort((a, b) => a.cost - b.cost)[0]?.button;
}
