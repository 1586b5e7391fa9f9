import { nameKeys } from '#server/people/players/names';
import type { Database, Queries } from '#server/platform/database/connection';
import { boardsOf, KEYS_PER_VALUE, SPANS } from '#server/records/ratings/rank-counts';
import { OVERALL } from '#server/records/ratings/rating-entities';

export const GAME = 'snake';
export const RARE_GAME = 'pong';
/** Players with a long history, of the same length in any population. */
export const CAREERS = {
  veteran: { player: 0, matches: 5000, private: false },
  regular: { player: 1, matches: 300, private: false },
  recluse: { player: 2, matches: 1000, private: true },
};
/** Two in five have played once, so a fifth of all players share each of these ratings. */
export const TIED_ELO = { winner: 1016, loser: 984 };

/** The pupils of a class, and what each has played and written in twelve lessons. */
export const SCHOOL = { pupils: 30, matches: 120, entries: 60 };

const SCATTER = 2_654_435_761;
const ID_RANGE = 2 ** 32;
const ID_TAIL = '-0000-4000-8000-000000000000';
const PRIME = 2_147_483_647;
const FIRST_MATCH_AT = Date.UTC(2026, 0);
const STATS = 'elo, wins, losses, draws, games_played, highest_score';
const MEASURE_COLUMNS = { elo: 'elo', highestScore: 'highest_score' };

/** The id of the nth player. Like random ones, neighbours lie far apart in an index. */
export function playerId(n: number): string {
  const head = (BigInt(n) * BigInt(SCATTER)) % BigInt(ID_RANGE);
  return head.toString(16).padStart(8, '0') + ID_TAIL;
}

interface Dialect {
  /** Settings of the transaction that fills. */
  hurry: string[];
  /** Gives the `name` and `sql` of each index that is not a primary key's. */
  indexes: string;
  /** A table with a column `n`, from 0 up to but not including `count`. */
  series(count: number): string;
  uuid(head: string): string;
}

const SQLITE: Dialect = {
  hurry: ['PRAGMA cache_size = -2000000'],
  indexes: `SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL`,
  series: (count) =>
    `(WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up LIMIT ${count})
      SELECT n FROM up) series`,
  uuid: (head) => `printf('%08x${ID_TAIL}', ${head})`,
};

const POSTGRES: Dialect = {
  hurry: [
    // Foreign keys are not checked.
    'SET LOCAL session_replication_role = replica',
    `SET LOCAL work_mem = '256MB'`,
    `SET LOCAL maintenance_work_mem = '512MB'`,
  ],
  indexes: `SELECT indexname AS name, indexdef AS sql FROM pg_indexes
    WHERE schemaname = 'public' AND indexname NOT LIKE 'PK%'`,
  series: (count) => `generate_series(0::bigint, ${count - 1}) series(n)`,
  uuid: (head) => `(lpad(to_hex(${head}), 8, '0') || '${ID_TAIL}')::uuid`,
};

/** For the whole temporary server. They change no read. */
const FEWER_WRITES = [
  'ALTER SYSTEM SET full_page_writes = off',
  `ALTER SYSTEM SET max_wal_size = '8GB'`,
  'SELECT pg_reload_conf()',
];

const scattered = (n: string): string => `((${n}) * ${SCATTER} % ${ID_RANGE})`;

/** A number below `bound` that depends on `n` and `salt` alone, the same on both databases. */
function roll(salt: number, bound: number): string {
  const mixed = `((n + ${salt}) * ${SCATTER + salt * 7_654_321} % ${PRIME})`;
  return `(${mixed} * ${mixed} % ${PRIME} % ${bound})`;
}

function peopleStatements(sql: Dialect, players: number): string[] {
  // These two digits look like letters, and a name's keys say so.
  const key = ['0', '1'].reduce(
    (text, digit) => `replace(${text}, '${digit}', '${nameKeys(digit).caseKey}')`,
    `'player' || n`,
  );
  return [
    `CREATE TEMPORARY TABLE people AS SELECT n, ${sql.uuid(scattered('n'))} AS id,
       ${scattered('n')} / ${ID_RANGE / KEYS_PER_VALUE} AS first_byte,
       CASE ${roll(1, 5)} WHEN 0 THEN ${TIED_ELO.winner} WHEN 1 THEN ${TIED_ELO.loser}
         ELSE 400 + ${roll(2, 401)} + ${roll(3, 401)} + ${roll(4, 401)} END AS elo,
       1 AS wins, 1 AS losses, 0 AS draws, 2 AS games_played,
       CASE ${roll(5, 4)} WHEN 0 THEN 0 ELSE ${roll(6, 500)} * ${roll(7, 500)} END AS highest_score
     FROM ${sql.series(players)}`,
    `INSERT INTO players (id, username, case_key, look_key, bio, token_version, ${STATS},
       created_at, last_active, rated_since)
     SELECT id, 'player' || n, ${key}, ${key}, '', 0, ${STATS},
       ${FIRST_MATCH_AT}, ${FIRST_MATCH_AT}, -1 FROM people`,
    `INSERT INTO ratings (player_id, game, ${STATS}) SELECT id, '${GAME}', ${STATS} FROM people`,
  ];
}

function boardStatements(game: string): string[] {
  const counts = boardsOf(game).flatMap(({ measure }) =>
    SPANS.map(
      (span) =>
        `INSERT INTO leaderboard_counts (game, measure, span, bucket, players)
         SELECT '${game}', '${measure}', ${span},
           (${MEASURE_COLUMNS[measure]} * ${KEYS_PER_VALUE} + first_byte) / ${span}, COUNT(*)
         FROM people GROUP BY 4`,
    ),
  );
  return [
    `INSERT INTO leaderboard_lines (player_id, game, ${STATS})
     SELECT id, '${game}', ${STATS} FROM people`,
    ...counts,
  ];
}

/** A match for each player against the next, and the careers, spread among those in time. */
function careerStatements(sql: Dialect, players: number): string[] {
  const everyone = `SELECT n AS moment, n AS home, (n + 1) % ${players} AS away,
    '${GAME}' AS game, FALSE AS private FROM ${sql.series(players)}`;
  const others = Object.keys(CAREERS).length;
  const careers = Object.values(CAREERS).map(
    (career) =>
      `SELECT n * ${players} / ${career.matches}, ${career.player},
         ${others} + ${roll(8 + career.player, players - others)},
         CASE n % 20 WHEN 0 THEN '${RARE_GAME}' ELSE '${GAME}' END, ${String(career.private)}
       FROM ${sql.series(career.matches)}`,
  );
  return [
    ...matchStatements(sql, [everyone, ...careers].join(' UNION ALL ')),
    `INSERT INTO achievements (player_id, id, match_id, earned_at)
     SELECT ${sql.uuid(scattered('home'))}, 'first-win', id, ended_at FROM pairings
     WHERE home >= ${others} AND home % 2 = 0`,
  ];
}

/** Classes, whose pupils play each other and write in the class's record. */
function schoolStatements(sql: Dialect, classes: number): string[] {
  const { pupils: size, matches, entries } = SCHOOL;
  const [pupils, pairs] = [classes * size, (classes * size) / 2];
  const id = (n: string): string => sql.uuid(scattered(n));
  const rules = JSON.stringify({
    name: '8B',
    timeZone: 'UTC',
    chat: 'on',
    games: null,
    hours: null,
  });
  const home = `2 * (n % ${pairs})`;
  const away = `${home} / ${size} * ${size} + (${home} + 1 + 2 * (n / ${pairs})) % ${size}`;
  return [
    `INSERT INTO classes (id, rules, archived) SELECT ${id('n')}, '${rules}', FALSE FROM ${sql.series(classes)}`,
    `INSERT INTO pupils (player_id, class_id, number, real_name, card)
     SELECT id, ${id(`n / ${size}`)}, n % ${size}, 'Pupil ' || n, 'card' || n FROM people`,
    `INSERT INTO class_entries (id, class_id, player_id, at, kind, text)
     SELECT ${id('n')}, ${id(`n % ${pupils} / ${size}`)}, ${id(`n % ${pupils}`)}, ${Date.now()} - n, 'chat', 'Good game'
     FROM ${sql.series(pupils * entries)}`,
    ...matchStatements(
      sql,
      `SELECT n AS moment, ${home} AS home, ${away} AS away, '${GAME}' AS game, TRUE AS private
       FROM ${sql.series(pairs * matches)}`,
    ),
  ];
}

/** @param played a query that gives each match's `moment`, `home`, `away`, `game` and `private` */
function matchStatements(sql: Dialect, played: string): string[] {
  const id = (n: string): string => sql.uuid(scattered(n));
  const player = 'CASE seat WHEN 0 THEN home ELSE away END';
  return [
    `CREATE TEMPORARY TABLE pairings AS
     SELECT ${id('n')} AS id, ${FIRST_MATCH_AT} + n * 1000 AS ended_at, numbered.*
     FROM (SELECT ROW_NUMBER() OVER (ORDER BY moment, home) AS n, played.*
       FROM (${played}) played) numbered`,
    `INSERT INTO matches (id, game, source, rated, private, abandoned, started_at, ended_at)
     SELECT id, game, 'room', TRUE, private, FALSE, ended_at - 60000, ended_at FROM pairings`,
    `INSERT INTO match_players (match_id, seat, player_id, username, place, score, elo_before,
       elo_after, overall_before, overall_after, won, game, rated, private, ended_at)
     SELECT id, seat, ${id(player)}, 'player' || ${player}, seat + 1, 0, 1000, 1016 - 32 * seat,
       1000, 1016 - 32 * seat, seat = 0, game, TRUE, private, ended_at
     FROM pairings CROSS JOIN (SELECT 0 AS seat UNION ALL SELECT 1) seats`,
  ];
}

async function insertAll(queries: Queries, sql: Dialect, statements: string[]): Promise<void> {
  const indexes = await queries.query<{ name: string; sql: string }[]>(sql.indexes);
  for (const statement of [
    ...sql.hurry,
    // Building an index once is several times faster than keeping it up row by row.
    ...indexes.map(({ name }) => `DROP INDEX "${name}"`),
    ...statements,
    ...indexes.map((index) => index.sql),
  ]) {
    await queries.query(statement);
  }
}

export function populate(database: Database, players: number): Promise<void> {
  return fill(database, (sql) => [
    ...peopleStatements(sql, players),
    ...[OVERALL, GAME].flatMap(boardStatements),
    ...careerStatements(sql, players),
  ]);
}

/** The nth class has the same id as the nth player. */
export function populateSchool(database: Database, classes: number): Promise<void> {
  return fill(database, (sql) => [
    ...peopleStatements(sql, classes * SCHOOL.pupils),
    ...schoolStatements(sql, classes),
  ]);
}

/** Fills an empty database. Open it anew afterwards, to be rid of the settings that hurried this. */
async function fill(database: Database, statementsIn: (sql: Dialect) => string[]): Promise<void> {
  const type = await database.read(({ dataSource }) => Promise.resolve(dataSource.options.type));
  const sql = type === 'postgres' ? POSTGRES : SQLITE;
  if (sql === POSTGRES) {
    for (const statement of FEWER_WRITES)
      await database.read((queries) => queries.query(statement));
  }
  await database.transaction((queries) => insertAll(queries, sql, statementsIn(sql)));
  // Autovacuum would do this by itself, but in the middle of the measurement.
  if (sql === POSTGRES) await database.read((queries) => queries.query('VACUUM ANALYZE'));
}
