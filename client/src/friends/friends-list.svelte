<script lang="ts">
  import LinkButton from '../components/link-button.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import FriendRows from './friend-rows.svelte';
  import NameButton from './name-button.svelte';
  import PlayerMenu from './player-menu.svelte';

  let picked = $state.raw<{ username: string; anchor: HTMLElement }>();
</script>

<FriendRows>
  {#snippet name(username)}<NameButton {username} onpick={(next) => (picked = next)} />{/snippet}
  {#snippet actions({ room }, nameId)}
    {#if room?.code && room.phase === 'waiting'}
      <LinkButton to={{ screen: 'room', code: room.code }} aria-describedby={nameId}>
        {t('lobby.join')}
      </LinkButton>
    {:else if room?.code}
      <LinkButton
        to={{ screen: 'room', code: room.code, watch: true }}
        tone="accent"
        aria-describedby={nameId}
      >
        {t('lobby.watch')}
      </LinkButton>
    {/if}
  {/snippet}
</FriendRows>
{#if picked}<PlayerMenu {...picked} onclose={() => (picked = undefined)} />{/if}
