import * as z from 'zod';
import { cardShape, type CardDefinition } from '../rules/cards.ts';

/** The cards, or a line for each thing that is wrong. */
export type Reading = { cards: CardDefinition[] } | { faults: string[] };

const MAX_CARDS = 1000;
const MAX_LABEL_CHARACTERS = 40;

const listShape = z.array(z.unknown());
/** Tools such as PowerShell write a list of one as the item alone. */
const fileShape = z.union([
  listShape,
  z.object({ cards: listShape }).transform(({ cards }) => cards),
  z.looseObject({ type: z.string() }).transform((card) => [card]),
]);

function textIn(entry: unknown, field: string): string | undefined {
  return z.object({ [field]: z.string().min(1) }).safeParse(entry).data?.[field];
}

export function idOf(entry: unknown): string | undefined {
  return textIn(entry, 'id');
}

export function fault(label: string, field: string, problem: string): string {
  return `${JSON.stringify(label.slice(0, MAX_LABEL_CHARACTERS))}, ${field}: ${problem}`;
}

/** Checks each card by itself. */
export function readCards(entries: readonly unknown[]): Reading {
  if (entries.length > MAX_CARDS) return { faults: [`A set has at most ${MAX_CARDS} cards.`] };
  const cards: CardDefinition[] = [];
  const faults: string[] = [];
  for (const [index, entry] of entries.entries()) {
    const label = textIn(entry, 'name') ?? idOf(entry) ?? `card ${index + 1}`;
    const { data: card, error } = cardShape.safeParse(entry);
    if (!card) {
      for (const { path, message } of error.issues) {
        faults.push(fault(label, z.core.toDotPath(path) || 'the card', message));
      }
    } else if (card.id in Object.prototype) {
      faults.push(fault(label, 'id', 'that id is reserved'));
    } else if (cards.some(({ id }) => id === card.id)) {
      faults.push(fault(label, 'id', `${card.id} is in the file twice`));
    } else {
      cards.push(card);
    }
  }
  return faults.length > 0 ? { faults } : { cards };
}

function describeBadJson(text: string, error: unknown): string {
  const reason = error instanceof Error ? error.message : String(error);
  const position = /at position (\d+)/.exec(reason)?.[1];
  const line = position && text.slice(0, Number(position)).split(/\r*\n|\r/).length;
  const where = line ? ` at line ${line}` : '';
  return `The file is not valid JSON${where}: ${reason.replace(/\s+/g, ' ')}`;
}

/** Reads `{"cards": [...]}`, a bare list, or one card. */
export function readCardFile(text: string): Reading {
  if (text.trim() === '') return { faults: ['The file is empty.'] };
  let json: unknown;
  try {
    // Some editors write an accented letter as two characters.
    json = JSON.parse(text.normalize());
  } catch (error) {
    return { faults: [describeBadJson(text, error)] };
  }
  const { data: entries } = fileShape.safeParse(json);
  if (entries?.length) return readCards(entries);
  return { faults: ['The file holds no cards. It should look like {"cards": [{...}, {...}]}.'] };
}
