<script lang="ts">
  import LinkButton from '../components/link-button.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import ContactRows from './contact-rows.svelte';
  import FriendRows from './friend-rows.svelte';
  import NameButton from './name-button.svelte';
  import PlayerMenu from './player-menu.svelte';

  let picked = $state.raw<{ username: string; anchor: HTMLElement }>();
  const onpick = (next: typeof picked): unknown => (picked = next);
</script>

<ContactRows list="incoming" {onpick} />
<FriendRows>
  {#snippet name(username)}<NameButton {username} {onpick} />{/snippet}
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
<ContactRows list="outgoing" {onpick} />
<ContactRows list="blocks" {onpick} />
{#if picked}<PlayerMenu {...picked} onclose={() => (picked = undefined)} />{/if}
