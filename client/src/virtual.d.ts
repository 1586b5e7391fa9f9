// Both are written by tools/build/built-in-games.ts.
declare module 'virtual:game-listings' {
  const listings: import('./catalogue/listed-game.ts').ListedGame[];
  export default listings;
}

declare module 'virtual:game-entries' {
  const entries: Record<string, import('#shared/bridge/game-entry').GameEntry>;
  export default entries;
}
