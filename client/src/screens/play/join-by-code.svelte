<script lang="ts">
  import { listedRoomShape } from '#shared/protocol/rooms';
  import QuickForm from '../../lobby/quick-form.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';

  const shell = getShell();

  /** The server reads the code, so a mistake is told here, where it can be put right. */
  async function join(typed: string): Promise<undefined> {
    const path = `/api/rooms/${encodeURIComponent(typed)}`;
    const { code } = await serverOf(shell).api.call('GET', path, listedRoomShape);
    shell.router.go({ screen: 'room', code });
  }
</script>

<QuickForm label={t('lobby.code')} action={t('lobby.join')} submit={join} />
