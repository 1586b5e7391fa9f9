import * as z from 'zod';
import { manifestShape } from '../kit/manifest.ts';

/** Goes up when a game that was packed for it would not run on an earlier release. */
export const KIT_VERSION = 1;

/** Where a package keeps each part. The client's files lie flat in one folder. */
export const PACKAGE_FILES = {
  listing: 'dist/listing.json',
  server: 'dist/server.cjs',
  records: 'dist/records.json',
  client: 'dist/client/',
  script: 'index.js',
  style: 'index.css',
} as const;

/** What the menus know of a game before any of its code has loaded. */
export const listingShape = z.object({
  manifest: manifestShape,
  /** The address of its picture. */
  cover: z.string().optional(),
  /** By language. */
  locales: z.record(z.string(), z.looseObject({})),
  hasPicker: z.boolean(),
});
export type Listing = z.infer<typeof listingShape>;

const addedShape = listingShape.extend({
  /** The SHA-256 of its package. */
  hash: z.string(),
  /** It is listed only for the sake of its results and replays. */
  removed: z.boolean(),
});
export type AddedGame = z.infer<typeof addedShape>;

export const catalogueShape = z.object({
  /** The ids of the games that can be played here. */
  playable: z.array(z.string()),
  added: z.array(addedShape),
});
export type Catalogue = z.infer<typeof catalogueShape>;

export const adminGamesShape = catalogueShape.extend({
  broken: z.array(z.object({ id: z.string(), problem: z.string() })),
});
export const addedGameShape = z.object({ id: z.string(), version: z.string(), hash: z.string() });
