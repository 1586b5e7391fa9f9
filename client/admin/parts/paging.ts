export const PAGE_SIZE = 20;

/** The query for a page of a list. Pages count from 0. */
export function pageQuery(page: number): string {
  return `limit=${PAGE_SIZE}&offset=${page * PAGE_SIZE}`;
}
