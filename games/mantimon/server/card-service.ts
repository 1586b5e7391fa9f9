import * as z from 'zod';
import type { Documents, Library } from '#shared/kit/match-handler';
import type { Refusal } from '#shared/kit/rules';
import { cardShape } from '../rules/cards.ts';
import { SHIPPED_CARDS } from '../rules/content/shipped.ts';
import { idOf, readCardFile, readCards, type Reading } from './card-file.ts';
import { faultsInSet, registryOf } from './card-set.ts';

/** The operator's cards are kept apart and laid over the shipped ones, so both survive an update. */
const SHIPPED = 'cards/shipped';
const ADDED = 'cards/added';
const MAX_FAULTS_SHOWN = 20;

async function stored(shared: Documents, key: string): Promise<unknown[]> {
  return z
    .array(z.unknown())
    .default([])
    .parse(await shared.get(key));
}

function listed(heading: string, faults: readonly string[]): string {
  const more = faults.length - MAX_FAULTS_SHOWN;
  const lines = [...faults.slice(0, MAX_FAULTS_SHOWN), ...(more > 0 ? [`and ${more} more`] : [])];
  return [heading, ...lines].join('\n  ');
}

function refuse(faults: readonly string[]): { refusal: Refusal } {
  return { refusal: { code: 'bad_cards', message: listed('No card was loaded.', faults) } };
}

/** Checks the operator's cards, each alone and then together with the shipped ones. */
function checkAdded(entries: readonly unknown[]): Reading {
  const reading = readCards(entries);
  if ('faults' in reading) return reading;
  const faults = faultsInSet({ ...SHIPPED_CARDS, ...registryOf(reading.cards) });
  return faults.length > 0 ? { faults } : reading;
}

export const cardService: Library = {
  async install(shared) {
    const added = checkAdded(await stored(shared, ADDED));
    if ('faults' in added) {
      const heading =
        'Cards that were loaded earlier no longer fit. Mend them and load them again.';
      throw new Error(listed(heading, added.faults));
    }
    await shared.put([{ key: SHIPPED, value: Object.values(SHIPPED_CARDS) }]);
  },

  async load(shared) {
    const entries = [...(await stored(shared, SHIPPED)), ...(await stored(shared, ADDED))];
    return registryOf(entries.map((entry) => cardShape.parse(entry)));
  },

  async importFile(text, shared) {
    const file = readCardFile(text);
    if ('faults' in file) return refuse(file.faults);
    const earlier = await stored(shared, ADDED);
    const ids = new Set<string | undefined>(file.cards.map(({ id }) => id));
    const added = checkAdded([...earlier.filter((entry) => !ids.has(idOf(entry))), ...file.cards]);
    if ('faults' in added) return refuse(added.faults);
    await shared.put([{ key: ADDED, value: added.cards }]);

    const known = new Set([...Object.keys(SHIPPED_CARDS), ...earlier.map(idOf)]);
    const replaced = file.cards.filter(({ id }) => known.has(id)).length;
    return { answer: `Cards added: ${ids.size - replaced}. Cards replaced: ${replaced}.` };
  },
};
