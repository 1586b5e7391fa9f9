import type { Refusal } from '../kit/rules.ts';
import { OUTAGES } from './outages.ts';

/**
 * Every refusal that the platform gives, over HTTP or in a room: its HTTP status and its English
 * text. A client shows its own translation of the code, filling the same `{{blanks}}`.
 */
export const ERRORS = {
  // Any request
  invalid_request: [400, 'The request is not valid: {{problem}}'],
  invalid_json: [400, 'The body is not valid JSON.'],
  body_too_large: [413, 'The body is larger than {{limit}} bytes.'],
  address_too_fast: [429, 'Too many calls from your network: the limit is {{limit}} a minute.'],
  too_many_sockets: [429, 'You can have {{limit}} connections open. Close a tab first.'],
  not_found: [404, 'There is nothing at this address.'],
  update_required: [426, 'This client is out of date. Reload the page or update the app.'],
  unauthorized: [401, 'Sign in first.'],
  internal_error: [500, 'Something went wrong on the server.'],

  ...OUTAGES,

  // Bots
  too_many_bots: [409, 'You can have {{limit}} bots. Delete one first.'],
  not_for_bots: [403, "A bot cannot do that. Use its owner's sign-in."],
  bots_only: [403, 'This is for bots only. Make one on your account page, and use its token.'],
  bot_offline: [409, 'That bot is not running. Start its program first.'],
  bot_replaced: [409, 'Another copy of this bot has started, so this one stops.'],
  bot_not_playing: [
    409,
    'Your bot is in no running match. Keep its stream open, join a room or a tournament, and move only after a "state" line.',
  ],
  bot_input: [
    400,
    'The game does not take that input ({{problem}}). /api/games/{{game}}/schema shows what it takes.',
  ],

  // Players
  name_dots: [400, 'A name needs more than dots.'],
  period_reversed: [400, 'The period ends before it begins.'],

  sign_up_closed: [403, 'This server is closed to new names.'],
  too_many_names: [429, 'Too many new names from your network: the limit is {{limit}} a day.'],
  name_taken: [
    409,
    'That name, or one that looks like it, is taken. If it was yours, sign in with its password, or ask whoever runs the server to reset your sign-in.',
  ],
  name_length: [400, 'A name has {{min}} to {{max}} characters.'],
  name_invisible: [400, 'A name cannot hold invisible or control characters.'],
  name_reserved: [400, 'That name could be mistaken for staff or a bot.'],
  name_profane: [400, 'That name holds a word that is not allowed here.'],
  bio_length: [400, 'A bio has at most {{max}} characters.'],
  password_short: [400, 'A password has at least {{min}} characters.'],
  password_long: [
    400,
    'A password has at most {{max}} bytes. Accents and other scripts take several each.',
  ],
  wrong_login: [401, 'That name and password do not match.'],
  wrong_password: [403, 'The current password is missing or wrong.'],
  too_many_attempts: [429, 'Too many wrong passwords. Try again in {{seconds}} s.'],
  account_deleted: [401, 'This account was deleted.'],
  player_not_found: [404, 'There is no player with that name.'],

  // Games and matches
  game_not_found: [404, 'There is no game called {{game}}.'],
  storage_full: [409, 'A game can keep {{documents}} things for you, of {{bytes}} bytes each.'],
  match_not_found: [404, 'There is no finished match with that id.'],
  replay_missing: [
    404,
    'This replay was archived, and its file is missing or damaged. Ask whoever runs the server.',
  ],
  match_over: [409, 'The match is over.'],
  match_failed: [500, 'The game hit an error, so the match ended unrated.'],
  not_seated: [409, 'You have no seat in this match.'],
  not_playing: [409, 'No match is being played.'],
  invalid_input: [400, 'That is not an input of this game.'],

  // Moderation
  banned: [403, 'You are banned from this server. {{reason}}'],
  banned_for: [403, 'You are banned from this server for another {{minutes}} min. {{reason}}'],
  impossible_move: [
    403,
    'Strike {{strike}}: that move is not possible. From the third on, you are shut out.',
  ],
  conflicting_input: [
    403,
    "Strike {{strike}}: an input's number was used twice. From the third on, you are shut out.",
  ],
  flood: [
    403,
    'Strike {{strike}}: far too many inputs were sent. From the third on, you are shut out.',
  ],
  tick_drift: [
    403,
    "Strike {{strike}}: your inputs run ahead of the server's clock. From the third on, you are shut out.",
  ],
  kicked: [403, 'You are shut out for repeated foul play. Come back in {{seconds}} s.'],

  muted: [403, 'You are muted: you cannot chat, invite, or write a bio or a title. {{reason}}'],
  muted_for: [403, 'You are muted for another {{minutes}} min. {{reason}}'],

  // Friends, blocks and reports
  own_name: [400, 'That is your own name.'],
  too_many_friends: [409, 'You can have {{limit}} friends and requests. Remove one first.'],
  too_many_blocks: [409, 'You can block {{limit}} players. Unblock one first.'],
  player_blocked: [409, 'You have blocked that player. Unblock them first.'],
  contacts_today: [429, 'You can ask or block {{limit}} players a day.'],
  reports_today: [429, 'Too many reports from you or your network: the limit is {{limit}} a day.'],
  report_not_found: [404, 'There is no report with that id.'],

  not_teacher: [403, 'Only a teacher can do that. The admin makes teachers.'],
  teacher_needs_password: [409, 'A teacher needs an account with a password.'],
  no_such_teacher: [404, 'There is no teacher with that name.'],
  last_teacher: [409, 'A class needs a teacher. Add another first, or move or delete its pupils.'],
  class_not_found: [404, 'You have no class with that id.'],
  too_many_classes: [409, 'A teacher has at most {{limit}} classes.'],
  too_many_teachers: [409, 'A class has at most {{limit}} teachers.'],
  too_many_pupils: [409, 'A class has at most {{limit}} pupils.'],
  class_frozen: [409, 'Your teacher has paused the class.'],
  class_closed: [403, 'Your class is closed just now.'],
  game_closed: [403, 'That game is not open to the class.'],
  lesson_over: [409, 'The lesson is over.'],
  nobody_here: [409, 'No pupil is here yet.'],
  pupil_account: [403, "A pupil's account is looked after by their teacher."],
  teacher_stays: [403, 'A teacher may always watch their class.'],
  wrong_card: [401, 'Those are not the words of any card. Check them, or ask your teacher.'],
  too_many_cards: [429, 'Too many wrong cards were tried from here. Try again in {{seconds}} s.'],
  record_full: [429, 'You may send {{limit}} messages a day in a class.'],
  register_unreadable: [
    400,
    'This file cannot be read as a register. Save it as .xlsx or CSV, with only the class in it.',
  ],
  register_empty: [400, 'There are no names in this register.'],
  register_no_header: [
    400,
    'Row {{row}} has several columns, and no heading says which holds the names. Head them "Name", or "Surname" and "Forename".',
  ],
  register_two_names: [
    400,
    'Row {{row}} heads more than one column as the name. Rename or delete all but one.',
  ],
  register_columns: [
    400,
    'Row {{row}} does not fit the headings. Look for a stray quotation mark, or a comma in a name that is not in quotes.',
  ],
  register_no_name: [400, 'Row {{row}} has no name. Add it, or delete the row.'],
  register_not_name: [
    400,
    'Row {{row}} does not read as one name: it has a number, an address or several commas, or is too long. Mend it, or delete the row.',
  ],
  removed_from_tournament: [403, 'The host removed you from this tournament.'],

  // The admin port
  admin_token: [401, 'Send the admin token in the X-ADMIN-TOKEN header.'],
  monitor_refused: [
    403,
    'The monitor can close a game room, drop a client, and send an announcement with a text.',
  ],
  no_content: [400, '{{title}} has no content to load.'],
  not_utf8: [400, 'This file is not in UTF-8. Save it as UTF-8.'],
  file_too_large: [413, 'This file is larger than {{megabytes}} MB.'],
  room_closed: [409, 'An admin closed the room.'],
  renamed: [409, 'Your name was changed to {{username}}.'],
  match_not_live: [404, 'No room has a match with that id.'],
  match_counts: [409, 'That is not allowed in a rated or tournament match.'],
  invalid_injection: [400, 'That event cannot be injected: {{problem}}'],

  // Rooms
  invalid_message: [400, 'The message is not valid: {{problem}}'],
  unknown_message: [400, 'There is no message called {{type}}.'],
  invalid_settings: [400, 'The settings are not valid: {{problem}}'],
  room_not_found: [404, 'There is no room with that code.'],
  room_full: [409, 'That room is full.'],
  match_running: [409, 'A match is already under way.'],
  not_host: [403, 'Only the host can do that.'],
  not_enough_players: [409, 'This game needs at least {{min}} players.'],
  too_fast: [429, 'Slow down: the limit is {{limit}} a second.'],
  already_playing: [409, 'You are in a match. Finish it or resign first.'],
  seat_moved: [409, 'You went on in another tab or room.'],
  no_show: [409, 'Another player never arrived, so the match was called off.'],
  too_many_rooms: [429, 'You can have {{limit}} rooms open. Close one first.'],
  too_many_spectators: [409, 'That room already has {{limit}} spectators.'],
  not_owner: [403, 'Only the player who opened the room can close it.'],
  removed_by_host: [403, 'The host removed you from this room.'],
  room_idle: [409, 'The room closed after {{minutes}} minutes with no activity.'],
  room_removed: [409, 'The room was closed by its owner.'],
  signed_out: [401, 'This sign-in has ended.'],
  player_offline: [404, 'That player is not online.'],
  chat_off: [403, 'Chat is turned off on this server.'],
  chat_emotes_only: [403, 'Only emotes are allowed on this server.'],
  chat_length: [400, 'A chat message has 1 to {{max}} characters.'],
  loadout_unfit: [409, '{{username}} has to choose again what to bring to this match.'],
  no_seat: [404, 'You are not seated anywhere.'],

  // Tournaments
  tournament_not_found: [404, 'There is no tournament with that code.'],
  tournament_full: [409, 'A tournament has at most {{limit}} entrants.'],
  tournament_started: [409, 'That tournament has already started.'],
  tournament_not_running: [409, 'That tournament is not under way.'],
  tournament_over: [409, 'That tournament is over.'],
  too_few_entrants: [409, 'A tournament needs at least {{min}} entrants.'],
  too_many_tournaments: [429, 'You can host {{limit}} tournaments at a time. Cancel one first.'],
  tournaments_today: [
    429,
    'Too many new tournaments from you or your network: the limit is {{limit}} a day.',
  ],
  not_entered: [404, 'There is no entrant with that name.'],
  bad_correction: [
    400,
    'Name a match whose two entrants are known, and one of them as the winner.',
  ],
  teams_uneven: [409, 'Each team needs 1 to {{size}} players.'],
  not_a_friend: [409, 'Only a friend can be your partner.'],
  bad_package: [400, 'That game was not added: {{problem}}.'],
  built_in_game: [409, 'That game comes with the server, and cannot be removed.'],
  game_changed: [409, 'This game has been replaced or removed. Open a new room.'],
  not_an_arena: [409, 'Only an arena lets its entrants rest.'],
  needs_two_seats: [400, 'A tournament needs a game in which two can play against each other.'],
  tournament_room: [409, 'This room belongs to a tournament, which decides who plays.'],
  fixture_called_off: [409, 'The tournament has called this match off.'],
} as const satisfies Record<string, readonly [status: number, message: string]>;

export type ErrorCode = keyof typeof ERRORS;

export function refusal(code: ErrorCode, details?: Refusal['details']): Refusal {
  const message = ERRORS[code][1].replace(/\{\{(\w+)\}\}/g, (_, name: string) =>
    String(details?.[name]),
  );
  return details ? { code, message, details } : { code, message };
}

function isErrorCode(code: string): code is ErrorCode {
  return Object.hasOwn(ERRORS, code);
}

/** Thrown to refuse a request or a message. Whoever asked is told; it is not logged as a fault. */
export class Refused extends Error {
  override name = 'Refused';
  readonly refusal: Refusal;
  readonly status: number;

  /** Takes a whole refusal too: one from another process, or a game's own, whose status is 400. */
  constructor(cause: ErrorCode | Refusal, details?: Refusal['details']) {
    const reason = typeof cause === 'string' ? refusal(cause, details) : cause;
    super(reason.message);
    this.refusal = reason;
    this.status = isErrorCode(reason.code) ? ERRORS[reason.code][0] : 400;
  }
}

export type { Refusal };
