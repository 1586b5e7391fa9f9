/** Something that an admin has begun to do to a player, and has yet to confirm. */
export interface Deed {
  kind: 'ban' | 'unban' | 'rename' | 'reset-rating' | 'reset-sign-in' | 'clear';
  username: string;
}
