import { MatchEntity, MatchPlayerEntity, RecordEntity } from '../matches/match-entities.ts';
import { PlayerEntity } from '../players/player-entity.ts';
import { CountEntity, LineEntity, RatingEntity } from '../ratings/rating-entities.ts';
import { LobbyEntity } from '../rooms/lobby-entity.ts';
import { SecretEntity } from './secrets.ts';

/** Every table, each after those that it refers to. */
export const ENTITIES = [
  SecretEntity,
  PlayerEntity,
  RatingEntity,
  LineEntity,
  CountEntity,
  MatchEntity,
  MatchPlayerEntity,
  RecordEntity,
  LobbyEntity,
];
