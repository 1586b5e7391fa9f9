import { t } from '../locales/translate.svelte.ts';

/** A player's name as it is shown: a bot account's is marked, with its owner's where that is known. */
export function markedName({
  username: name,
  owner,
  botAccount,
}: {
  username: string | null;
  owner?: string;
  botAccount?: boolean;
}): string {
  if (name === null) return '';
  if (owner !== undefined) return t('bots.ownedBy', { name, owner });
  return botAccount ? t('bots.marked', { name }) : name;
}
