<script lang="ts">
  import QuickForm from '../lobby/quick-form.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';

  const shell = getShell();

  async function add(typed: string): Promise<undefined> {
    await shell.contacts?.set('friends', typed, true);
  }
</script>

<QuickForm label={t('friends.nameLabel')} action={t('friends.addShort')} submit={add} />
