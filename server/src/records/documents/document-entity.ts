import { EntitySchema } from 'typeorm';

/** The owner of the documents that are a game's own. */
export const THE_GAME = '';

interface StoredDocument {
  /** A player's id, or `THE_GAME`. */
  owner: string;
  game: string;
  key: string;
  json: string;
}

export const DocumentEntity = new EntitySchema<StoredDocument>({
  name: 'documents',
  columns: {
    owner: { type: 'text', primary: true },
    game: { type: 'text', primary: true },
    key: { type: 'text', primary: true },
    json: { type: 'text' },
  },
});
