import type { Replay } from '#shared/protocol/matches';
import { saveJson } from '../../components/save-json.ts';

export function saveReplay(replay: Replay): void {
  const { game, id, result } = replay;
  const [day] = result.startedAt.split('T');
  const [shortId] = id.split('-');
  saveJson(`${[game, day, shortId].join('-')}.replay.json`, JSON.stringify(replay));
}
