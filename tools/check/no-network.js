/**
 * ESLint's rules for a game's client.
 * @type {import('eslint').Linter.RulesRecord}
 */
export const noNetwork = {
  'no-restricted-globals': [
    'error',
    ...['fetch', 'WebSocket', 'XMLHttpRequest', 'EventSource'].map((name) => ({
      name,
      message: "A game's client knows nothing of the network: use the bridge.",
    })),
  ],
};
