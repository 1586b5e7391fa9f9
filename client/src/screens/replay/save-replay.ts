import type { Replay } from '#shared/protocol/matches';

/** The browser may still be reading the file when the click returns. */
const KEEP_URL_MS = 60_000;

export function saveReplay(replay: Replay): void {
  const { game, id, result } = replay;
  const [day] = result.startedAt.split('T');
  const [shortId] = id.split('-');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(replay)], { type: 'application/json' }));
  link.download = `${[game, day, shortId].join('-')}.replay.json`;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, KEEP_URL_MS);
}
