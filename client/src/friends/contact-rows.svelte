<script lang="ts">
  import Button from '../components/button.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';
  import NameButton from './name-button.svelte';
  import '../lobby/rows.css';

  interface Props {
    list: 'incoming' | 'outgoing' | 'blocks';
    onpick: (picked: { username: string; anchor: HTMLElement }) => void;
  }

  const { list, onpick }: Props = $props();
  const shell = getShell();
  const id = $props.id();
  const { contacts } = $derived(shell);
  const names = $derived(contacts?.names(list) ?? []);
  const UNDO = { incoming: 'decline', outgoing: 'withdraw', blocks: 'unblock' };
</script>

{#if names.length > 0}
  <details open={list !== 'blocks'}>
    <summary class="muted">{t(`friends.lists.${list}`, { count: names.length })}</summary>
    <ul class="rows">
      {#each names as username, i (username)}
        <li>
          <span id="{id}-{i}" class="about"><NameButton {username} {onpick} /></span>
          {#if list === 'incoming'}<Button
              aria-describedby="{id}-{i}"
              onclick={() => contacts?.press('friends', username, true)}
            >
              {t('friends.accept')}
            </Button>{/if}
          <Button
            tone="muted"
            aria-describedby="{id}-{i}"
            onclick={() => contacts?.press(list === 'blocks' ? list : 'friends', username, false)}
          >
            {t(`friends.${UNDO[list]}`)}
          </Button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    padding-block: 0.375rem;
    cursor: pointer;
  }
</style>
