import { resolve } from 'node:path';
import * as z from 'zod';
import { CHAT_MODES } from '#shared/protocol/chat';
import { readEnvFile } from './env-file.ts';
import { publicAddressShape } from './public-address.ts';
import { parseSchedule } from './schedule.ts';
import { parseProxyTrust } from './trust-proxy.ts';

const port = (fallback: number): z.ZodType<number> =>
  z
    .string()
    .regex(/^\d+$/, 'a port from 0 to 65535')
    .transform(Number)
    .refine((value) => value <= 65_535, 'a port from 0 to 65535')
    .default(fallback);

const count = (fallback: number, message = 'a whole number, at least 1'): z.ZodType<number> =>
  z
    .string()
    .regex(/^[1-9]\d{0,8}$/, message)
    .transform(Number)
    .default(fallback);

const onOff = (fallback: boolean): z.ZodType<boolean> =>
  z.stringbool({ error: '"on" or "off"' }).default(fallback);

function oneOf<const Values extends readonly [string, ...string[]]>(
  values: Values,
  fallback: Values[number],
): z.ZodType<Values[number]> {
  const choice = z.enum(values, { error: `one of ${values.join(', ')}` });
  return z.string().toLowerCase().pipe(choice).prefault(fallback);
}

const proxyTrust = z.string().transform((text, context) => {
  const trust = parseProxyTrust(text.toLowerCase());
  if (!trust)
    context.addIssue('on, off, a count of proxies, or their addresses with commas between');
  return trust ?? z.NEVER;
});

const backupSchedule = z.string().transform((text, context) => {
  const schedule = z.stringbool().safeParse(text).data === false ? 'off' : parseSchedule(text);
  if (!schedule) context.addIssue('off, a time of day such as 03:00, or a cron pattern');
  return schedule ?? z.NEVER;
});

const origin = z
  .string()
  .regex(/^[a-z][a-z\d+.-]*:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?$/, {
    error: 'origins such as https://example.org, with commas between',
  })
  // A browser leaves the scheme's own port out.
  .transform((text) => text.replace(/^(http:.*):80$|^(https:.*):443$/, '$1$2'));
const origins = z
  .string()
  .toLowerCase()
  .transform((text) => text.split(/\/?\s*(?:,\s*|$)/).filter(Boolean))
  .pipe(z.array(origin));

const REDIS_FORM = 'a redis:// or rediss:// URL, such as redis://host:6379/0';

/** Each message finishes the sentence "NAME must be …". */
const settingsShape = z.object({
  PORT: port(5050),
  /** Every interface when left out. */
  HOST: z.string().optional(),
  ADMIN_PORT: port(8080),
  ADMIN_HOST: z.string().default('127.0.0.1'),
  ADMIN_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'at least 16 characters long, in ASCII with no spaces')
    .optional(),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path)),
  DB_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'a postgres:// or postgresql:// URL' })
    .optional(),
  DB_USER: z.string().optional(),
  DB_PASS: z.string().optional(),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, hostname: /./, error: REDIS_FORM })
    .regex(/^\w+:\/\/[^/]+(\/\d*)?(\?.*)?$/, REDIS_FORM)
    .optional(),
  PUBLIC_ADDRESS: publicAddressShape.optional(),
  JWT_SECRET: z.string().min(16, 'at least 16 characters long').optional(),
  TLS_CERT: z.string().optional(),
  TLS_KEY: z.string().optional(),
  TRUST_PROXY: proxyTrust.prefault('off'),
  ALLOWED_ORIGINS: origins.prefault(''),
  PLAYERS_PER_ADDRESS: count(500),
  MAX_ROOMS: count(500),
  CHAT: oneOf(CHAT_MODES, 'on'),
  SIGN_UP: onOff(true),
  MATCH_BY_RATING: onOff(true),
  SYNC_CHECK_TICKS: count(100, 'a whole number of ticks, at least 1'),
  BACKUP_SCHEDULE: backupSchedule.prefault('03:00'),
  LOG_LEVEL: oneOf(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'], 'info'),
});

export type Settings = z.infer<typeof settingsShape>;

const MEANINGS: Record<keyof Settings, string> = {
  PORT: 'the port to serve on (5050)',
  HOST: 'the address to serve on (every interface)',
  ADMIN_PORT: 'port of the admin API (8080)',
  ADMIN_HOST: 'address that the admin API listens on (127.0.0.1)',
  ADMIN_TOKEN: 'at least 16 characters (made at the first start, kept in DATA_DIR)',
  DATA_DIR: 'holds the SQLite file and profanity.txt (./data)',
  DB_URL: 'a postgres:// URL selects PostgreSQL (SQLite)',
  DB_USER: "PostgreSQL's user, if not in the URL",
  DB_PASS: "PostgreSQL's password, if not in the URL",
  REDIS_URL: 'a redis:// URL joins several processes into one arcade (none)',
  PUBLIC_ADDRESS:
    "where players' sockets reach this very process, such as /n1 behind a proxy (none)",
  JWT_SECRET: "signs players' tokens (made at the first start)",
  TLS_CERT: "a PEM certificate's path, for HTTPS and WSS on both ports (plain HTTP)",
  TLS_KEY: "the path of that certificate's PEM key",
  TRUST_PROXY: 'believe X-Forwarded-For: on, a count of proxies, or their addresses (off)',
  ALLOWED_ORIGINS: "other sites whose pages may call the API (only the desktop app's)",
  PLAYERS_PER_ADDRESS: "how many players one address's rate limits leave room for (500)",
  MAX_ROOMS: 'how many rooms one process runs; one address gets half at most (500)',
  CHAT: 'on, emotes or off (on)',
  SIGN_UP: 'off closes the server to new names (on)',
  MATCH_BY_RATING: 'off pairs players in order of arrival (on)',
  SYNC_CHECK_TICKS: 'ticks between two checksums of the view (100)',
  BACKUP_SCHEDULE: 'when to back up: a local time, a cron pattern, or off (03:00)',
  LOG_LEVEL: 'trace, debug, info, warn, error, fatal or silent (info)',
};

/** The settings' part of `arcadehub --help`. */
export function describeSettings(): string {
  const width = Math.max(...Object.keys(MEANINGS).map(({ length }) => length));
  const lines = Object.entries(MEANINGS).map(([name, text]) => `  ${name.padEnd(width)}  ${text}`);
  return `\nSettings (and their defaults):\n${lines.join('\n')}`;
}

/** Settings whose values never appear in a message. */
const SECRETS = new Set(['DB_URL', 'REDIS_URL', 'DB_PASS', 'JWT_SECRET', 'ADMIN_TOKEN']);

/** Reads the settings, or throws one line that names the bad one. An empty value counts as unset. */
export function parseSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(
    Object.keys(settingsShape.shape).flatMap((name) => {
      const value = environment[name]?.trim();
      return value ? [[name, value]] : [];
    }),
  );
  // Whoever asks for any free port does not want to be stopped by the other one.
  if (given.PORT === '0' && !('ADMIN_PORT' in given)) given.ADMIN_PORT = '0';
  const parsed = settingsShape.safeParse(given);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  const found = SECRETS.has(name) ? '' : `, not ${JSON.stringify(given[name])}`;
  throw new Error(`${name} must be ${String(issue?.message)}${found}.`);
}

/** The environment wins over the `.env` file. */
export function readSettings(): Settings {
  return parseSettings({ ...readEnvFile('.env'), ...process.env });
}
