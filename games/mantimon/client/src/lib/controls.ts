import type { ActionDefinition } from '#shared/bridge/action-definition';

/** Every card and move is a button, so there are no keys to bind. */
export const actions: readonly ActionDefinition[] = [];
