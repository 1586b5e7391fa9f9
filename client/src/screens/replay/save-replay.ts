import type { Replay } from '#shared/protocol/matches';
import { saveFile } from '../../components/save-file.ts';

export function saveReplay(replay: Replay): void {
  const { game, id, result } = replay;
  const [day] = result.startedAt.split('T');
  const [shortId] = id.split('-');
  saveFile(`${[game, day, shortId].join('-')}.replay.json`, JSON.stringify(replay));
}
