import type { EntitySchema } from 'typeorm';
import { AchievementEntity } from '#server/records/achievements/achievement-entity';
import { NightEntity } from '../backup/night-entity.ts';
import { ProcessEntity } from '../cluster/process-entity.ts';
import { DocumentEntity } from '#server/records/documents/document-entity';
import { AuditEntity } from '#server/admin/audit-entity';
import {
  EntryEntity,
  LiveMatchEntity,
  LiveSeatEntity,
} from '#server/play/journal/journal-entities';
import {
  MatchEntity,
  MatchPlayerEntity,
  recordEntity,
} from '#server/records/matches/match-entities';
import { BanEntity } from '#server/people/bans/ban-entity';
import { CheatEntity } from '#server/play/anti-cheat/cheat-entity';
import { FailureEntity } from '#server/people/players/failure-entity';
import { PlayerEntity } from '#server/people/players/player-entity';
import {
  CountEntity,
  LineEntity,
  PartingRatingEntity,
  RatingEntity,
} from '#server/records/ratings/rating-entities';
import { RoomEntity } from '#server/play/rooms/room-entity';
import {
  EntrantEntity,
  SeriesEntity,
  TournamentEntity,
} from '#server/events/tournaments/tournament-entities';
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
    RoomEntity,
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
