<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import { ownRoomsShape, type OwnRooms } from '#shared/protocol/rooms';
  import { doneShape } from '#shared/protocol/server-info';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import { poll } from '../../lobby/poll.ts';
  import '../../lobby/rows.css';
  import { t, tGame, tRefusal } from '../../locales/translate.svelte.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { serverOf } from '../../net/server.ts';
  import { getShell } from '../../shell.ts';
  import PlaySection from './play-section.svelte';

  const { api } = serverOf(getShell());
  const id = $props.id();
  let rooms = $state.raw<OwnRooms['rooms']>([]);
  /** The code of the room that the player is being asked about. */
  let closing = $state<string>();
  let refusal = $state.raw<Refusal>();

  $effect(() =>
    poll({
      page: document,
      ask: () => api.call('GET', '/api/me/rooms', ownRoomsShape),
      onAnswer: (answer) => (rooms = answer.rooms),
      // The list of public rooms already says when the server is out of reach.
      onRefusal: () => undefined,
    }),
  );

  async function close(code: string): Promise<void> {
    closing = undefined;
    refusal = undefined;
    try {
      await api.call('DELETE', `/api/rooms/${code}`, doneShape);
      rooms = rooms.filter((room) => room.code !== code);
    } catch (error) {
      refusal = refusalOf(error);
    }
  }
</script>

{#if rooms.length > 0}
  <PlaySection title={t('lobby.own')} tone="secondary">
    <ul class="rows">
      {#each rooms as { code, name, game, persistent } (code)}
        <li>
          <div id="{id}-{code}" class="about">
            <b><bdi>{name || t('lobby.unnamed', { code })}</bdi></b>
            <small>
              {t(persistent ? 'lobby.keptFacts' : 'lobby.ownFacts', {
                game: tGame(game)('title'),
                code,
              })}
            </small>
          </div>
          <LinkButton to={{ screen: 'room', code }} aria-describedby="{id}-{code}">
            {t('lobby.enter')}
          </LinkButton>
          <Button tone="muted" aria-describedby="{id}-{code}" onclick={() => (closing = code)}>
            {t('lobby.close')}
          </Button>
        </li>
      {/each}
    </ul>
    {#if refusal}<p class="field-problem" role="alert">{tRefusal(refusal)}</p>{/if}
  </PlaySection>
{/if}

{#if closing}
  {const code = $derived(closing)}
  <Dialog title={t('lobby.closeTitle')} tone="danger" onclose={() => (closing = undefined)}>
    <p>{t('lobby.closeWarning', { code })}</p>
    <div class="actions">
      <Button tone="muted" onclick={() => (closing = undefined)}>{t('common.cancel')}</Button>
      <Button tone="danger" onclick={() => close(code)}>{t('lobby.closeRoom')}</Button>
    </div>
  </Dialog>
{/if}
