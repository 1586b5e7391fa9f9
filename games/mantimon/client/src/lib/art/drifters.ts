// Body plans with no legs.
import { crest, face, from, ornament, type Look } from './look.ts';
import { flat, line, oval, paired, placed, solid, tube, type Shape } from './shapes.ts';

function toadstool(look: Look): Shape[] {
  const { dark, light, accent, growth } = look;
  const cap = [
    solid('M-32 4C-32-30 32-30 32 4Q0 12-32 4Z', dark),
    flat(oval(-17, -5, 5, 4) + oval(2, -12, 6, 4) + oval(19, -3, 4), accent),
  ];
  return [
    ...from(1, look, paired(...placed([...tube('M0 0V30', light, 14), ...cap], 35, 30, 0.36))),
    solid('M-14-6Q-26 42 0 42T14-6Z', light),
    ...crest(look, 0, -20 - growth * 10, 0.7),
    ...placed(cap, 0, -2 - growth * 4, 1 + growth * 0.28),
    ...face(look, 0, 20),
  ];
}

function jelly(look: Look): Shape[] {
  const { body, light, accent } = look;
  return [
    ...from(1, look, paired(...tube('M22 6Q44 8 38 22T44 38', accent, 3))),
    ...paired(...tube('M6 8Q0 20 7 28T5 42M18 8Q14 18 21 24T21 36', light, 3.5)),
    ...crest(look, 0, -24, 0.9),
    solid('M-29 8C-32-38 32-38 29 8Q22 17 15 10 7 18 0 11-7 18-15 10-22 17-29 8Z', body),
    line('M-20-10Q-17-19-9-21', '#fff', 2.5),
    ...face(look, 0, -4),
  ];
}

export function blob(look: Look): Shape[] {
  const { type, body, dark, light, growth } = look;
  if (type === 'leaf') return toadstool(look);
  if (type === 'tide') return jelly(look);
  const cloud =
    'M-24 36A14 14 0 0 1-31 10 14 14 0 0 1-15-7 17 17 0 0 1 15-7 14 14 0 0 1 31 10 14 14 0 0 1 24 36Q12 44 0 38-12 44-24 36Z';
  const lump = 'M0-14C22-14 34 14 33 28 32 42 14 42 0 42S-32 42-33 28C-34 14-22-14 0-14Z';
  return [
    ...from(1, look, paired(...placed([solid(cloud, light)], 28, -16, 0.5))),
    ...crest(look, 0, -13, 1.1 + growth * 0.2),
    solid(type === 'dream' ? cloud : lump, type === 'ember' ? dark : body),
    flat(oval(0, 30, 17, 7), light, 0.7),
    line('M-19 6Q-16-3-9-6', '#fff', 2.5),
    ...paired(line('M19 24Q20 31 26 28')),
    ...face(look, 0, 12, 1.2),
  ];
}

export function moth(look: Look): Shape[] {
  const { body, dark, light, accent, growth } = look;
  const wing = [
    ...from(2, look, tube('M20 22Q34 28 28 38', accent, 3)),
    solid('M2 4Q34 2 31 20 20 36 2 12Z', dark),
    solid(
      growth > 0 ? 'M2 2Q10-30 40-30L36-18Q44 8 2 8Z' : 'M2 2C10-30 42-26 37-6Q32 10 2 8Z',
      body,
    ),
    solid(oval(26, -9, 5 + growth), accent),
    flat(oval(26, -9, 2.5), dark),
    flat(oval(21, 17, 3.5), light),
  ];
  return [
    ...paired(
      ...placed(wing, 2, 2, 1 + growth * 0.07),
      line('M4-14Q5-24 10-27'),
      ...ornament(look, 10, -26, 0.6 + growth * 0.12, 25),
    ),
    solid(oval(0, 20, 9, 15), accent),
    line('M-8 21Q0 25 8 21M-6 28Q0 31 6 28', dark),
    solid('M-14 4-13 14-7 12-4 18 0 13 4 18 7 12 13 14 14 4Z', '#fff'),
    solid(oval(0, -4, 16, 14), light),
    ...face(look, 0, -5, 0.85),
  ];
}

export function fish(look: Look): Shape[] {
  const { body, dark, light, accent, growth } = look;
  return [
    ...placed(
      [
        solid('M0 0Q8-18 24-20 20-6 14 0 20 6 24 20 8 18 0 0Z', accent),
        line('M6-3 16-12M6 3 16 12', dark, 1.2),
      ],
      20,
      6,
      0.9 + growth * 0.15,
    ),
    ...from(1, look, [
      solid('M-8-10Q4-36 26-30 16-20 20-2Z', dark),
      solid('M-2 22Q6 40 20 38L14 18Z', dark),
    ]),
    ...crest(look, -12, -14, 1 + growth * 0.1),
    solid('M-40 6C-38-24 12-24 28 6 12 36-38 36-40 6Z', body),
    flat('M-35 17Q-8 24 20 15C4 32-26 32-35 17Z', light),
    line('M6-6Q11-3 7 1M14-1Q19 2 15 6', light),
    solid('M2 10Q16 10 17 23 4 23 2 10Z', accent),
    ...face(look, -18, 3, 1.05),
    ...from(2, look, tube('M-34 12Q-50 18-42 34M-4 16Q-8 30-16 38', accent, 2)),
    line(oval(-44, -16, 3) + oval(-39, -26, 2), '#fff', 1.2),
  ];
}

export function serpent(look: Look): Shape[] {
  const { body, dark, light, accent, growth } = look;
  const coils = 'M-12-8C-34 20-22 36-4 35 14 34 4 12 22 13 32 14 26 34 36 31Q42 28 40 12';
  const width = 10 + growth * 2;
  return [
    ...ornament(look, 40, 8, 0.9),
    ...from(1, look, [...ornament(look, 18, 9, 0.8, -10), ...ornament(look, -26, 20, 0.8, -85)]),
    ...tube(coils, body, width),
    line(coils, light, width / 3),
    ...placed(
      [
        ...from(
          2,
          look,
          paired(
            solid('M8-14 32-20 27-8 36-1 26 5 29 17 8 14Z', dark),
            flat('M16-8 27-13 23-5 29-1 22 3 23 10 14 8Z', accent),
          ),
        ),
        ...crest(look, 0, -13, 0.85),
        solid('M0-15C24-15 26 16 0 16S-24-15 0-15Z', body),
        ...face(look, 0, 0),
      ],
      -11,
      -12,
    ),
  ];
}

export function spirit(look: Look): Shape[] {
  const { body, dark, light, growth } = look;
  return [
    ...from(1, look, [
      solid(
        'M0-30C26-30 26-4 40 30L26 24 20 38 8 30-2 40-10 29-24 37-27 23-40 28C-26-4-26-30 0-30Z',
        dark,
      ),
    ]),
    ...crest(look, 0, -22 - growth * 5, 0.95),
    ...paired(
      ...tube('M18 8Q28 10 31 1', body, 6),
      ...from(1, look, ornament(look, 40, -8, 0.75, 10)),
    ),
    solid('M0-24C28-24 26 10 16 20Q12 30 26 36C-6 42-23 22-23 0Q-23-24 0-24Z', body),
    flat(oval(0, -3, 18, 15), light),
    ...face(look, 0, -4),
  ];
}
