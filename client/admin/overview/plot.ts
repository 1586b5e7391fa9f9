import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';

/** So that the first few samples do not stretch across the whole chart. */
const MIN_SECONDS = 60;
const HEADROOM = 1.2;
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000];
const TIME_STEPS = [30, 60, 120, 300, 600];
const FILL_OPACITY = '26';

/** An empty chart that fills `box`, in the colours and the font that the box has. */
export function createPlot(box: HTMLElement, language: string, whole: boolean): UPlot {
  const style = getComputedStyle(box);
  const colour = (name: string): string => style.getPropertyValue(name).trim();
  const em = parseFloat(style.fontSize);
  const axis = {
    stroke: colour('--muted'),
    font: `${Math.round(em)}px ${style.fontFamily}`,
    grid: { stroke: colour('--line'), width: 1 },
    ticks: { show: false },
  };
  const time = new Intl.DateTimeFormat(language, { timeStyle: 'medium', hourCycle: 'h23' });
  const number = new Intl.NumberFormat(language, { notation: 'compact' });
  return new UPlot(
    {
      width: box.clientWidth,
      height: box.clientHeight,
      padding: [em, em * 2, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: (_, min, max) => [Math.min(min, max - MIN_SECONDS), max] },
        y: { range: (_, _min, max) => [0, Math.max(1, max * HEADROOM)] },
      },
      axes: [
        {
          ...axis,
          size: em * 2,
          space: em * 5,
          incrs: TIME_STEPS,
          values: (_, marks) => marks.map((seconds) => time.format(seconds * 1000)),
        },
        {
          ...axis,
          size: em * 3,
          space: em * 2,
          ...(whole && { incrs: WHOLE_STEPS }),
          values: (_, marks) => marks.map((mark) => number.format(mark)),
        },
      ],
      series: [
        {},
        {
          stroke: colour('--edge'),
          fill: colour('--edge') + FILL_OPACITY,
          width: 2,
          points: { show: false },
        },
      ],
    },
    [[], []],
    box,
  );
}
