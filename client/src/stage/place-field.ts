/** In CSS pixels from the canvas's top left corner. */
export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The canvas's size, and the parts of it that the HUD covers. */
export interface Layout {
  width: number;
  height: number;
  covered: readonly Rect[];
}

/** Pixels kept free between the field and the HUD or the window's edge. */
const MARGIN = 12;
/** A field may be this much smaller for the sake of being centred from side to side. */
const CENTRING_WORTH = 0.1;
/** A field that is this many pixels high in the very centre is easy to play on, so it may give up more. */
const ROOMY = { height: 450, worth: 1.5 };

/** The largest place for a picture of this shape that the HUD leaves free, nearest the centre. */
export function placeField(aspect: number, layout: Layout): Rect {
  const whole = { left: 0, top: 0, width: layout.width, height: layout.height };
  const places = freeAreas(layout).map((area) => fitInside(area, aspect, layout));
  const worth = (place: Rect): number => {
    const across = Math.abs(place.left + place.width / 2 - layout.width / 2);
    const down = Math.abs(place.top + place.height / 2 - layout.height / 2);
    if (across < 1 && down < 1 && place.height >= ROOMY.height) return place.width * ROOMY.worth;
    const size = across < 1 ? place.width : place.width * (1 - CENTRING_WORTH);
    return size - (across + down) / (layout.width + layout.height);
  };
  // A window too small for both still shows the field, under the HUD.
  return places.sort((a, b) => worth(b) - worth(a))[0] ?? fitInside(whole, aspect, layout);
}

function freeAreas({ width, height, covered }: Layout): Rect[] {
  const across = spans(
    width,
    covered.map((rect) => [rect.left, rect.left + rect.width]),
  );
  const down = spans(
    height,
    covered.map((rect) => [rect.top, rect.top + rect.height]),
  );
  return across
    .flatMap(([left, right]) =>
      down.map(([top, bottom]) => ({ left, top, width: right - left, height: bottom - top })),
    )
    .filter((area) => !covered.some((rect) => overlap(area, rect)));
}

type Span = readonly [from: number, to: number];

/** Every stretch along one axis between two edges, and its part that is even about the middle. */
function spans(length: number, obstacles: readonly Span[]): Span[] {
  const starts = [0, ...obstacles.map(([, to]) => to)].map((edge) => Math.max(edge, 0) + MARGIN);
  const ends = [length, ...obstacles.map(([from]) => from)].map(
    (edge) => Math.min(edge, length) - MARGIN,
  );
  return starts
    .flatMap((from) =>
      ends.flatMap((to): Span[] => {
        const inset = Math.max(from, length - to);
        return [
          [from, to],
          [inset, length - inset],
        ];
      }),
    )
    .filter(([from, to]) => to > from);
}

function overlap(a: Rect, b: Rect): boolean {
  const across = a.left < b.left + b.width && b.left < a.left + a.width;
  return across && a.top < b.top + b.height && b.top < a.top + a.height;
}

function fitInside(area: Rect, aspect: number, layout: Layout): Rect {
  const width = Math.min(area.width, area.height * aspect);
  const height = width / aspect;
  const nearest = (ideal: number, from: number, slack: number): number =>
    Math.max(from, Math.min(ideal, from + slack));
  return {
    left: nearest((layout.width - width) / 2, area.left, area.width - width),
    top: nearest((layout.height - height) / 2, area.top, area.height - height),
    width,
    height,
  };
}
