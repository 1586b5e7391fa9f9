import type { ZodType } from 'zod';
import { Match, type Snapshot } from './match.ts';
import { SeededRandom } from './random.ts';
import type { MatchRecord, RecordedCommand } from './record.ts';
import type { Refusal, Rules } from './rules.ts';

/** The record does not describe a match of these rules. */
export class RecordError extends Error {
  override name = 'RecordError';
}

function openMatch(rules: Rules, { game, version, config, seed }: MatchRecord): Match {
  if (game !== rules.id) throw new RecordError(`This is a record of ${game}, not of ${rules.id}.`);
  if (version > rules.version) {
    throw new RecordError(`This record needs version ${String(version)} of ${game}'s rules.`);
  }
  if (config.version !== version) throw new RecordError('This record names two versions.');
  if (config.teams && config.teams.length !== config.seats)
    throw new RecordError('This record has faulty teams.');
  const settings = rules.settings.safeParse(config.settings);
  if (!settings.success) throw new RecordError(`This record's settings are not those of ${game}.`);
  const checked = { ...config, settings: settings.data };
  if (rules.content) checked.content = parsePart(rules.content, config.content, 'content');
  if (rules.loadout) {
    checked.loadouts = parsePart(
      rules.loadout.array().length(config.seats),
      config.loadouts,
      'loadouts',
    );
  }
  return new Match(rules, checked, new SeededRandom(seed));
}

function parsePart<Part>(shape: ZodType<Part>, untrusted: unknown, name: string): Part {
  const parsed = shape.safeParse(untrusted);
  if (!parsed.success) throw new RecordError(`This record has faulty ${name}.`);
  return parsed.data;
}

function submitRecorded(match: Match, command: RecordedCommand): Refusal | undefined {
  switch (command.type) {
    case 'input':
      return match.submit(command.seat, command.input);
    case 'forfeit':
      return match.forfeit(command.seat);
    case 'timeout':
      return match.timeOut(command.seat);
    case 'join':
      return match.join(command.seat);
    case 'leave':
      return match.leave(command.seat);
    case 'timeUp':
      return match.callTime();
    case 'inject':
      return match.inject(command.event);
  }
}

/** Plays a record again, a tick at a time. Throws `RecordError` where the record doesn't hold. */
export class Playback {
  readonly match: Match;
  private nextCommand = 0;

  constructor(
    rules: Rules,
    private readonly record: MatchRecord,
  ) {
    this.match = openMatch(rules, record);
  }

  get commandsPlayed(): number {
    return this.nextCommand;
  }

  get done(): boolean {
    return this.match.tick >= this.record.ticks && this.nextCommand >= this.record.commands.length;
  }

  /** Applies the commands that came before the next tick, then that tick if the record has it. */
  step(): void {
    const { match, record } = this;
    let command = record.commands[this.nextCommand];
    while (command?.tick === match.tick) {
      this.apply(command);
      command = record.commands[++this.nextCommand];
    }
    if (command && (command.tick < match.tick || command.tick > record.ticks)) {
      throw new RecordError(`Command ${String(this.nextCommand + 1)} is out of order.`);
    }
    if (match.tick >= record.ticks) return;
    if (match.outcome) throw new RecordError('The match ends before its record does.');
    match.step();
  }

  /** Goes to a snapshot that was taken of this playback's match. */
  restore(snapshot: Snapshot): void {
    this.match.restore(snapshot);
    this.nextCommand = snapshot.commands.length;
  }

  private apply(command: RecordedCommand): void {
    const refusal = submitRecorded(this.match, command);
    if (refusal) {
      throw new RecordError(
        `Command ${String(this.nextCommand + 1)} is refused: ${refusal.message}`,
      );
    }
  }
}

/** The match at the end of its record. */
export function playRecord(rules: Rules, record: MatchRecord): Match {
  const playback = new Playback(rules, record);
  while (!playback.done) playback.step();
  return playback.match;
}
