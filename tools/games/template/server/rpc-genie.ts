import type { Genie } from 'arcadehub/kit';
import { scoreOf, type Field } from '../rules/field.ts';

export const genie: Genie<Field> = {
  offers: { gemShower: 'Drops more gems on the floor.', wash: 'Washes all the paint away.' },
  describe: (field) => ({ tilesBySeat: field.runners.map((_, seat) => scoreOf(field, seat)) }),
};
