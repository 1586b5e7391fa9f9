import { Table } from 'typeorm';
import type {
  ColumnType,
  MigrationInterface,
  QueryRunner,
  TableColumnOptions,
  TableForeignKeyOptions,
  TableOptions,
} from 'typeorm';

const KEY = { isPrimary: true };
const NULLABLE = { isNullable: true };
const STATS = ['elo', 'wins', 'losses', 'draws', 'games_played', 'highest_score'];

function reference(column: string, table: string, onDelete: string): TableForeignKeyOptions {
  return {
    columnNames: [column],
    referencedTableName: table,
    referencedColumnNames: ['id'],
    onDelete,
  };
}

function tablesFor({ dataSource: { driver } }: QueryRunner): TableOptions[] {
  const column = (
    name: string,
    type: ColumnType,
    options: Partial<TableColumnOptions> = {},
  ): TableColumnOptions => ({ name, type: driver.normalizeType({ type }), ...options });
  const stats = STATS.map((name) => column(name, 'integer'));
  const bytes = driver.options.type === 'postgres' ? 'bytea' : 'blob';

  return [
    {
      name: 'secrets',
      columns: [column('name', 'text', KEY), column('value', 'text')],
    },
    {
      name: 'audit_log',
      columns: [
        column('id', 'uuid', KEY),
        column('at', 'bigint'),
        column('action', 'text'),
        column('details', 'text'),
        column('refusal', 'text', NULLABLE),
      ],
      indices: [{ name: 'audit_log_by_time', columnNames: ['at'] }],
    },
    {
      name: 'players',
      columns: [
        column('id', 'uuid', KEY),
        column('username', 'text'),
        column('case_key', 'text'),
        column('look_key', 'text'),
        column('bio', 'text'),
        column('password_hash', 'text', NULLABLE),
        column('token_version', 'integer'),
        ...stats,
        column('created_at', 'bigint'),
        column('last_active', 'bigint'),
        column('rated_since', 'bigint'),
      ],
      indices: [
        { name: 'players_by_case_key', columnNames: ['case_key'], isUnique: true },
        { name: 'players_by_look_key', columnNames: ['look_key'], isUnique: true },
      ],
    },
    {
      name: 'sign_in_failures',
      columns: [
        column('name_hash', 'text', KEY),
        column('failures', 'integer'),
        column('failed_at', 'bigint'),
      ],
      indices: [{ name: 'sign_in_failures_by_time', columnNames: ['failed_at'] }],
    },
    {
      name: 'bans',
      columns: [
        column('player_id', 'uuid', KEY),
        column('kind', 'text', KEY),
        column('reason', 'text'),
        column('ends_at', 'bigint'),
      ],
      foreignKeys: [reference('player_id', 'players', 'CASCADE')],
    },
    {
      name: 'cheat_logs',
      columns: [
        column('id', 'uuid', KEY),
        column('player_id', 'uuid'),
        column('violation', 'text'),
        column('details', 'text'),
        column('at', 'bigint'),
        column('game', 'text'),
        column('match_id', 'uuid', NULLABLE),
        column('strike', 'integer'),
        column('opens_strike', 'boolean'),
        column('awaits_review', 'boolean'),
      ],
      indices: [
        { name: 'cheat_logs_by_time', columnNames: ['at'] },
        { name: 'cheat_logs_by_player', columnNames: ['player_id', 'at'] },
        { name: 'cheat_logs_by_review', columnNames: ['awaits_review', 'player_id'] },
      ],
      foreignKeys: [reference('player_id', 'players', 'CASCADE')],
    },
    {
      name: 'parting_ratings',
      columns: [
        column('player_id', 'uuid', KEY),
        column('game', 'text', KEY),
        column('elo', 'integer'),
        column('left_at', 'bigint'),
      ],
    },
    {
      name: 'ratings',
      columns: [column('player_id', 'uuid', KEY), column('game', 'text', KEY), ...stats],
      foreignKeys: [reference('player_id', 'players', 'CASCADE')],
    },
    {
      name: 'leaderboard_lines',
      columns: [column('player_id', 'uuid', KEY), column('game', 'text', KEY), ...stats],
      indices: [
        { name: 'lines_by_elo', columnNames: ['game', 'elo', 'player_id'] },
        { name: 'lines_by_score', columnNames: ['game', 'highest_score', 'player_id'] },
      ],
      foreignKeys: [reference('player_id', 'players', 'NO ACTION')],
    },
    {
      name: 'leaderboard_counts',
      columns: [
        column('game', 'text', KEY),
        column('measure', 'text', KEY),
        column('span', 'integer', KEY),
        column('bucket', 'bigint', KEY),
        column('players', 'integer'),
      ],
    },
    {
      name: 'matches',
      columns: [
        column('id', 'uuid', KEY),
        column('game', 'text'),
        column('source', 'text'),
        column('rated', 'boolean'),
        column('private', 'boolean'),
        column('abandoned', 'boolean'),
        column('started_at', 'bigint'),
        column('ended_at', 'bigint'),
      ],
    },
    {
      name: 'match_players',
      columns: [
        column('match_id', 'uuid', KEY),
        column('seat', 'integer', KEY),
        column('player_id', 'uuid', NULLABLE),
        column('username', 'text'),
        column('bot', 'text', NULLABLE),
        column('place', 'integer'),
        column('score', 'integer'),
        column('elo_before', 'integer', NULLABLE),
        column('elo_after', 'integer', NULLABLE),
        column('overall_before', 'integer', NULLABLE),
        column('overall_after', 'integer', NULLABLE),
        column('won', 'boolean'),
        column('game', 'text'),
        column('rated', 'boolean'),
        column('private', 'boolean'),
        column('ended_at', 'bigint'),
      ],
      indices: [
        {
          name: 'match_players_by_player',
          columnNames: ['player_id', 'ended_at', 'match_id', 'private'],
        },
        {
          name: 'match_players_by_game',
          columnNames: ['player_id', 'game', 'ended_at', 'match_id', 'private'],
        },
        { name: 'match_players_by_rated', columnNames: ['player_id', 'rated', 'ended_at'] },
        {
          name: 'match_players_by_rated_game',
          columnNames: ['player_id', 'rated', 'game', 'ended_at'],
        },
      ],
      foreignKeys: [
        reference('match_id', 'matches', 'CASCADE'),
        reference('player_id', 'players', 'SET NULL'),
      ],
    },
    {
      name: 'records',
      columns: [
        column('match_id', 'uuid', KEY),
        column('seed_hash', 'text'),
        column('gzip', bytes, NULLABLE),
      ],
      foreignKeys: [reference('match_id', 'matches', 'CASCADE')],
    },
    {
      name: 'achievements',
      columns: [
        column('player_id', 'uuid', KEY),
        column('id', 'text', KEY),
        column('match_id', 'uuid'),
        column('earned_at', 'bigint'),
      ],
      indices: [{ name: 'achievements_by_match', columnNames: ['match_id'] }],
      foreignKeys: [reference('player_id', 'players', 'CASCADE')],
    },
    {
      name: 'documents',
      columns: [
        column('owner', 'text', KEY),
        column('game', 'text', KEY),
        column('key', 'text', KEY),
        column('json', 'text'),
      ],
    },
    {
      name: 'processes',
      columns: [
        column('id', 'text', KEY),
        column('host', 'text'),
        column('pid', 'integer'),
        column('beat', 'integer'),
        column('status', 'text'),
      ],
    },
    {
      name: 'backup_nights',
      columns: [
        column('due_at', 'bigint', KEY),
        column('held_until', 'bigint'),
        column('done', 'boolean'),
      ],
    },
    {
      name: 'live_matches',
      columns: [
        column('id', 'uuid', KEY),
        column('lobby_id', 'uuid'),
        column('owner', 'text'),
        column('epoch', 'integer'),
        column('opening', 'text'),
      ],
      indices: [
        { name: 'live_matches_by_lobby', columnNames: ['lobby_id'] },
        { name: 'live_matches_by_owner', columnNames: ['owner'] },
      ],
    },
    {
      name: 'live_seats',
      columns: [column('match_id', 'uuid', KEY), column('player_id', 'uuid', KEY)],
      indices: [{ name: 'live_seats_by_player', columnNames: ['player_id'] }],
      foreignKeys: [reference('match_id', 'live_matches', 'CASCADE')],
    },
    {
      name: 'journal_entries',
      columns: [
        column('match_id', 'uuid', KEY),
        column('tick', 'integer', KEY),
        column('total', 'integer', KEY),
        column('epoch', 'integer'),
        column('commands', 'text'),
      ],
      foreignKeys: [reference('match_id', 'live_matches', 'CASCADE')],
    },
    {
      name: 'tournaments',
      columns: [
        column('id', 'uuid', KEY),
        column('code', 'text'),
        column('game', 'text'),
        column('format', 'text'),
        column('best_of', 'integer'),
        column('plan', 'text'),
        column('host_id', 'uuid', NULLABLE),
        column('status', 'text'),
        column('owner', 'text', NULLABLE),
        column('epoch', 'integer'),
        column('created_at', 'bigint'),
      ],
      indices: [
        { name: 'tournaments_by_code', columnNames: ['code'], isUnique: true },
        { name: 'tournaments_by_host', columnNames: ['host_id'] },
        { name: 'tournaments_by_status', columnNames: ['status'] },
      ],
      foreignKeys: [reference('host_id', 'players', 'SET NULL')],
    },
    {
      name: 'tournament_entrants',
      columns: [
        column('tournament_id', 'uuid', KEY),
        column('number', 'integer', KEY),
        column('player_id', 'uuid', NULLABLE),
        column('bot', 'text', NULLABLE),
        column('loadout', 'text', NULLABLE),
        column('seed', 'integer', NULLABLE),
        column('withdrawn', 'boolean'),
        column('playing', 'uuid', NULLABLE),
      ],
      indices: [{ name: 'tournament_entrants_by_player', columnNames: ['player_id'] }],
      foreignKeys: [
        reference('tournament_id', 'tournaments', 'CASCADE'),
        reference('player_id', 'players', 'SET NULL'),
      ],
    },
    {
      name: 'tournament_series',
      columns: [
        column('tournament_id', 'uuid', KEY),
        column('slot', 'integer', KEY),
        column('series', 'text'),
      ],
      foreignKeys: [reference('tournament_id', 'tournaments', 'CASCADE')],
    },
    {
      name: 'lobbies',
      columns: [
        column('id', 'uuid', KEY),
        column('code', 'text'),
        column('name', 'text'),
        column('host_id', 'uuid', NULLABLE),
        column('game', 'text'),
        column('status', 'text'),
        column('room_id', 'text', NULLABLE),
        column('process_id', 'text'),
        column('plan', 'text', NULLABLE),
        column('created_at', 'bigint'),
      ],
      indices: [
        { name: 'lobbies_by_code', columnNames: ['code'], isUnique: true },
        { name: 'lobbies_by_host', columnNames: ['host_id'] },
      ],
      foreignKeys: [reference('host_id', 'players', 'SET NULL')],
    },
  ];
}

export class CreateArcade implements MigrationInterface {
  readonly name = 'CreateArcade1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    for (const table of tablesFor(runner)) await runner.createTable(new Table(table));
    if (runner.dataSource.options.type === 'postgres') {
      await runner.query('CREATE INDEX players_by_prefix ON players (case_key COLLATE "C")');
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { name } of tablesFor(runner).reverse()) await runner.dropTable(name);
  }
}
