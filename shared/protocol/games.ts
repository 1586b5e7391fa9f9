import * as z from 'zod';

export const gameListShape = z.object({
  games: z.array(
    z.object({ id: z.string(), title: z.string(), minPlayers: z.int(), maxPlayers: z.int() }),
  ),
});
