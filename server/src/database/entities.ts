import type { EntitySchema } from 'typeorm';
import { AchievementEntity } from '../achievements/achievement-entity.ts';
import { NightEntity } from '../backup/night-entity.ts';
import { ProcessEntity } from '../cluster/process-entity.ts';
import { DocumentEntity } from '../documents/document-entity.ts';
import { AuditEntity } from '../admin/audit-entity.ts';
import { EntryEntity, LiveMatchEntity, LiveSeatEntity } from '../journal/journal-entities.ts';
import { MatchEntity, MatchPlayerEntity, recordEntity } from '../matches/match-entities.ts';
import { BanEntity } from '../moderation/ban-entity.ts';
import { CheatEntity } from '../moderation/cheat-entity.ts';
import { FailureEntity } from '../players/failure-entity.ts';
import { PlayerEntity } from '../players/player-entity.ts';
import {
  CountEntity,
  LineEntity,
  PartingRatingEntity,
  RatingEntity,
} from '../ratings/rating-entities.ts';
import { LobbyEntity } from '../rooms/lobby-entity.ts';
import {
  EntrantEntity,
  SeriesEntity,
  TournamentEntity,
} from '../tournaments/tournament-entities.ts';
import type { BytesType } from './columns.ts';
import { SecretEntity } from './secrets.ts';

/** Every table, each after those that it refers to. */
export function entities(bytes: BytesType): EntitySchema[] {
  return [
    SecretEntity,
    AuditEntity,
    PlayerEntity,
    FailureEntity,
    BanEntity,
    CheatEntity,
    PartingRatingEntity,
    RatingEntity,
    LineEntity,
    CountEntity,
    MatchEntity,
    MatchPlayerEntity,
    recordEntity(bytes),
    AchievementEntity,
    DocumentEntity,
    LobbyEntity,
    ProcessEntity,
    NightEntity,
    LiveMatchEntity,
    LiveSeatEntity,
    EntryEntity,
    TournamentEntity,
    EntrantEntity,
    SeriesEntity,
  ];
}
