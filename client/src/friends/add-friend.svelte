<script lang="ts">
  import { LIMITS } from '#shared/protocol/limits';
  import { profileShape } from '#shared/protocol/players';
  import QuickForm from '../lobby/quick-form.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { serverOf } from '../net/server.ts';
  import { getShell } from '../shell.ts';

  const shell = getShell();

  async function add(typed: string): Promise<string | undefined> {
    const path = `/api/players/${encodeURIComponent(typed)}`;
    const { username } = await serverOf(shell).api.call('GET', path, profileShape);
    if (username === shell.session.account?.username) return t('friends.self');
    if (shell.friends.has(username)) return t('friends.already', { name: username });
    if (shell.friends.full) return t('friends.full', { limit: LIMITS.friends });
    shell.friends.add(username);
    return undefined;
  }
</script>

<QuickForm label={t('friends.nameLabel')} action={t('friends.addShort')} submit={add} />
