<script lang="ts">
  import { listedRoomShape } from '#shared/protocol/rooms';
  import QuickForm from '../../lobby/quick-form.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';
  import { readTournament } from '../../tournaments/tournament-calls.ts';

  const shell = getShell();

  /** The server reads the code, so a mistake is told here, where it can be put right. */
  async function join(typed: string): Promise<undefined> {
    const path = `/api/rooms/${encodeURIComponent(typed)}`;
    const { api } = serverOf(shell);
    try {
      const { code } = await api.call('GET', path, listedRoomShape);
      shell.router.go({ screen: 'room', code });
    } catch (error) {
      const tournament = await readTournament(api, typed).catch(() => undefined);
      if (!tournament) throw error;
      shell.router.go({ screen: 'tournament', code: tournament.code, enter: true });
    }
  }
</script>

<QuickForm label={t('lobby.code')} action={t('lobby.join')} submit={join} />
