import type { ActionDefinition } from '#shared/bridge/action-definition';

/** One game's keys by action, for the actions that the player has changed. */
export type GameBindings = Readonly<Partial<Record<string, readonly string[]>>>;

export const MAX_KEYS = 3;

const RESERVED = {
  leaving: /^Escape$/,
  chat: /^(Numpad)?Enter$/,
  focus: /^Tab$/,
  browser: /^((Control|Alt|Meta)(Left|Right)|CapsLock|ContextMenu|F\d+|Unidentified|)$/,
};

/** What a key that no game may have is kept for: `controls.reserved.<use>`. */
export function reservedFor(code: string): string | undefined {
  return Object.entries(RESERVED).find(([, codes]) => codes.test(code))?.[0];
}

/** The actions with the player's keys. One that would be left with no usable key keeps its own. */
export function bindActions(
  definitions: readonly ActionDefinition[],
  bindings: GameBindings = {},
): ActionDefinition[] {
  return definitions.map((definition) => {
    const keys = [...new Set(bindings[definition.id])].filter((code) => !reservedFor(code));
    return keys.length > 0 ? { ...definition, keys } : definition;
  });
}

/** A key that two actions share works the first. */
export function actionsByKey(actions: readonly ActionDefinition[]): Map<string, string> {
  return new Map(actions.toReversed().flatMap(({ id, keys }) => keys.map((key) => [key, id])));
}

export interface Conflict {
  code: string;
  /** The action that the key works. */
  winner: string;
  loser: string;
}

export function conflictsOf(actions: readonly ActionDefinition[]): Conflict[] {
  const actionOf = actionsByKey(actions);
  return actions.flatMap(({ id, keys }) =>
    keys.flatMap((code) => {
      const winner = actionOf.get(code) ?? id;
      return winner === id ? [] : [{ code, winner, loser: id }];
    }),
  );
}

/** Puts a key in a slot, which may be the one past the last. With no key, empties the slot. */
export function withKey(keys: readonly string[], slot: number, code?: string): string[] {
  return [...new Set(code ? keys.toSpliced(slot, 1, code) : keys.toSpliced(slot, 1))];
}
