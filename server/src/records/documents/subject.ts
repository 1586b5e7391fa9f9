import { parseJson } from '#server/platform/database/columns';
import type { Subject } from '#server/platform/subject';
import { DocumentEntity } from './stored-documents.ts';

export const documentsSubject = {
  entities: [DocumentEntity],
  async exportPlayer(database, owner) {
    const rows = await database.read((queries) =>
      queries.find(DocumentEntity, { where: { owner }, order: { game: 'ASC', key: 'ASC' } }),
    );
    return {
      documents: rows.map(({ game, key, json }) => ({ game, key, value: parseJson(json) })),
    };
  },
  erasePlayer: (queries, owner) => queries.delete(DocumentEntity, { owner }),
} satisfies Subject;
