// Body plans that stand on the ground, which is at y = 42.
import type { EnergyType } from '../../../../rules/enums.ts';
import { crest, eyes, face, from, ornament, type Look } from './look.ts';
import { INK } from './palette.ts';
import { flat, line, oval, paired, placed, solid, tube, type Shape } from './shapes.ts';

const IVORY = '#fff6dc';

export function mantis(look: Look): Shape[] {
  const { body, dark, light, accent, growth } = look;
  const blade = [solid('M0 0C12-4 18 10 9 26L7 18 4 17 5 12 1 10 2 6Z', growth > 0 ? light : body)];
  return [
    ...from(2, look, paired(solid('M4 6Q20-40 44-36 42-8 4 6Z', accent))),
    ...from(
      1,
      look,
      paired(solid('M4 6Q36 6 40 34 14 32 4 6Z', accent), line('M12 13 32 28', '#fff')),
    ),
    ...paired(...tube('M6 26 19 28 22 41M4 30 10 35V41', dark, 2.5)),
    solid(oval(0, 18, 10, 18), body),
    flat(oval(0, 21, 6, 12), light),
    line('M-5 17H5M-5 23H5M-3 28H3', dark, 1.2),
    ...paired(
      ...tube(`M7 8 18 14 25 ${2 - growth * 6}`, body, 4),
      ...placed(blade, 24, -growth * 6, 0.8 + growth * 0.2, -growth * 12),
      line('M5-22Q8-36 17-36'),
      solid(oval(18, -36, 2.6), accent),
    ),
    ...crest(look, 0, -22, 0.75),
    ...placed(
      [
        solid('M0-14C14-15 24-11 21-1 18 8 6 15 0 15S-18 8-21-1C-24-11-14-15 0-14Z', body),
        ...face(look, 0, -1),
      ],
      0,
      -10,
      1.05 - growth * 0.08,
    ),
  ];
}

/** The right ear or horn of each type's beasts, about the middle of the head. */
function ear({ type, body, dark, light }: Look): Shape[] {
  const pointed = [solid('M6-14 22-31Q26-14 19-4Z', body), flat('M13-14 21-24 20-11Z', dark)];
  const round = [solid(oval(17, -13, 7), body), flat(oval(18, -14, 3.5), dark)];
  const ears: Partial<Record<EnergyType, Shape[]>> = {
    leaf: [
      ...tube('M9-14Q12-25 27-30M15-23 13-33M21-27 31-22', '#b98a5a', 3),
      solid('M16-9Q28-16 32-6 24 0 16-3Z', body),
    ],
    spark: tube('M11-13C24-26 36-8 27-1 21 2 19-6 25-7', light, 5),
    frost: [
      solid('M5-14Q10-32 23-37 27-18 18-6Z', body),
      flat('M12-15Q15-26 21-30 22-19 17-11Z', '#fff'),
    ],
    ember: pointed,
    dream: pointed,
    colourless: [solid('M10-15Q30-18 31 6 20 8 17-6Z', dark)],
  };
  return ears[type] ?? round;
}

export function beast(look: Look): Shape[] {
  const { type, body, dark, light, accent, growth } = look;
  const mane = 'M0-24 12-20 25-17 23-7 32 0 25 7 29 17 17 18 13 28 0 24Z';
  const head = [
    ...from(2, look, paired(solid(mane, accent))),
    ...paired(...ear(look)),
    ...crest(look, 0, -14, 0.65),
    solid(
      growth > 0
        ? 'M0-17C14-17 20-10 21 0L26 6 19 9Q10 18 0 18T-19 9L-26 6-21 0C-20-10-14-17 0-17Z'
        : oval(0, 0, 22, 18),
      body,
    ),
    flat(oval(0, 9, 9, 7), light),
    ...face(look, 0, 0),
    flat(oval(0, 4.5, 2.6, 1.8), INK),
    ...(type === 'stone' ? paired(solid('M8 11Q20 14 23-2 28 20 8 16Z', IVORY)) : []),
    ...(type === 'tide' || type === 'shade' ? paired(line('M12 8 27 5M12 10 26 13', INK, 1)) : []),
  ];
  return [
    ...tube(`M14 ${30 - growth * 6}Q40 32 37 ${14 - growth * 9}`, dark, 5),
    ...(growth > 0 ? crest(look, 37, 14 - growth * 9, 0.8) : ornament(look, 37, 15)),
    ...(growth > 0
      ? [
          ...tube('M27 24 30 39M17 26 19 38', dark, 7),
          solid(oval(10, 19, 23, 14), body),
          line('M18 7 16 14M25 10 22 16', dark, 2.5),
          ...tube('M-15 18V39M0 20V39', body, 8),
          solid('M-21 6Q-20 22-8 30 4 22 6 6Z', light),
        ]
      : [
          solid(oval(0, 26, 17, 16), body),
          flat(oval(0, 28, 9, 11), light),
          ...paired(solid(oval(12, 39, 7, 4.5), light), line('M13 22Q9 26 9 30')),
        ]),
    ...placed(head, growth > 0 ? -8 : 0, growth > 0 ? -8 : 0),
  ];
}

export function golem(look: Look): Shape[] {
  const { body, dark, light, accent, growth } = look;
  const fist = [solid('M-8-9 5-11 11-2 8 9-5 11-11 2Z', body), line('M-3 4V10M3 4V9')];
  return [
    ...paired(solid('M6 26H19L23 42H5Z', dark)),
    ...from(
      1,
      look,
      paired(...tube('M28-6 37 16', dark, 9), ...ornament(look, 30, -14, 0.5 + growth * 0.35, 20)),
    ),
    ...crest(look, 0, -20),
    solid('M-15-22 12-24 26-10 27 14 16 32H-16L-28 12-26-10Z', body),
    flat('M26-9 26 14 16 31H-14L14 22Z', dark, 0.6),
    flat('M-14-21 11-23 17-16-19-14Z', light),
    line('M-26 6-18 10-19 17M20-4 24 2', dark),
    ...from(1, look, paired(solid('M20-16 33-18 41-7 33 1 22-3Z', light))),
    ...from(2, look, [solid('M0 12 7 20 0 28-7 20Z', accent)]),
    ...paired(...placed(fist, 32 + growth * 2, 20 + growth * 2, 0.7 + growth * 0.25)),
    ...face(look, 0, 2 - growth * 4, 1.15),
  ];
}

function crab(look: Look): Shape[] {
  const { body, dark, light, growth } = look;
  const claw = [solid('M0 8C-13 4-11-12-3-16L0-4 6-15C14-8 11 6 0 8Z', light)];
  return [
    ...paired(
      ...tube('M20 26 33 28 37 40M16 32 25 35 27 41M20 14 33 4', dark, 3.5),
      ...placed(claw, 34, -2, 0.9 + growth * 0.45, 10),
    ),
    ...crest(look, 0, 3, 1 + growth * 0.2),
    solid(oval(0, 19, 27, 18), body),
    flat('M-20 28Q0 33 20 28 0 44-20 28Z', light),
    ...face(look, 0, 16, 1.1),
  ];
}

function snail(look: Look): Shape[] {
  const { body, dark, light, accent, growth } = look;
  return [
    ...crest(look, 14, -12 - growth * 4, 1.1),
    solid('M-38 14Q-40 42-22 42H46Q36 30 10 28L-12 10Z', light),
    solid(oval(14, 11 - growth * 2, 25 + growth * 2), growth > 0 ? dark : body),
    line('M14 11C22 8 19-1 11 1-1 5 4 23 17 22 36 19 33-9 12-8', growth > 0 ? accent : dark, 3),
    ...placed(paired(line('M6-10 10-22'), solid(oval(10, -23, 3), accent)), -25, 12),
    solid(oval(-25, 12, 17, 15), light),
    ...face(look, -25, 11, 0.85),
  ];
}

export function shell(look: Look): Shape[] {
  const { type, body, dark, light, growth } = look;
  if (type === 'tide') return crab(look);
  if (type === 'ember') return snail(look);
  return [
    ...from(1, look, [
      ...tube('M10 0V-20', '#b98a5a', 5),
      ...ornament(look, 30, 4, 1, 35),
      ...ornament(look, -8, 0, 1, -30),
    ]),
    ...crest(look, 10, -5 - growth * 11, 1 + growth * 0.35),
    ...tube('M-8 30V39M28 30V39M10 30V38', body, 8),
    solid('M-22 30C-24-20 44-20 42 30Q10 38-22 30Z', dark),
    line(
      type === 'stone'
        ? 'M-4-2Q6 12 2 32M8-6Q20 10 16 32M22-3Q32 12 29 31'
        : 'M4 5H18L24 15 18 25H4L-2 15ZM4 5-1-3M18 5 23-2M24 15H38',
      body,
      2.2,
    ),
    ...tube('M-20 30Q10 37 42 29', light, 3),
    solid(oval(-26, 18, 18, 15), body),
    ...face(look, -26, 17, 0.85),
  ];
}

export function bird(look: Look): Shape[] {
  const { type, body, dark, light, accent, growth } = look;
  const flightless = growth === 0 || type === 'frost';
  const wing = [
    solid('M0 0Q8-24 34-30L31-17 36-16 28-6 32-3 21 4 23 9 2 14Z', dark),
    flat('M4 1Q10-15 24-21 20-2 5 8Z', growth > 1 ? accent : body),
  ];
  return [
    ...from(1, look, paired(...ornament(look, 6, 26, 1.2, 115))),
    ...paired(
      ...(flightless
        ? [solid('M18 2Q36 10 37 27 24 25 18 18Z', dark)]
        : placed(wing, 11, 2, 0.8 + growth * 0.14)),
      ...tube('M8 32V40M3 42 8 39 13 42', '#ffb23d', 2),
    ),
    ...crest(look, 0, growth > 0 ? -25 : -12, 0.9),
    solid(
      growth > 0
        ? 'M0-27C16-27 19-14 17-3 25 18 16 36 0 36S-25 18-17-3C-19-14-16-27 0-27Z'
        : oval(0, 11, 25),
      type === 'frost' ? dark : body,
    ),
    flat(oval(0, 23 - growth * 3, 13, 11 + growth * 2), light),
    line('M-7 21-4 24-1 21M2 21 5 24 8 21', body, 1.3),
    ...placed([...eyes(look), solid('M-4 5 0 2 4 5 0 11Z', '#ffb23d')], 0, growth > 0 ? -12 : 4),
  ];
}
