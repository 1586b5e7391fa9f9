import type { MatchResult } from '#shared/protocol/matches';

/** All that the players saw. Times are milliseconds since 1970. */
export class Sightings {
  /** The seed's hash of each match that was seen being played, by its id. */
  readonly played = new Map<string, string>();
  /** One for each player who heard it. */
  readonly announced: MatchResult[] = [];
  /** When a player who had been cut off from a match, and had not resigned, was told of no seat. */
  readonly turnedAway: { matchId: string; username: string; at: number }[] = [];
  /** When a player who had been cut off saw their match being played again. */
  readonly resumed: number[] = [];
  /** When a player was given a new room or a place in a queue. */
  readonly admitted: number[] = [];
  /** The names of those who are looking for their match just now. */
  readonly cutOff = new Set<string>();
  /** Whether the class's teacher has frozen it, long enough ago for all to have heard. */
  isFrozen = false;
  /** The ids of the class's matches that were seen being played meanwhile. */
  readonly movedWhileFrozen = new Set<string>();
  /** How many calls failed, by the code of the refusal. */
  readonly refusals = new Map<string, number>();
}
