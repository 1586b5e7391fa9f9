<script lang="ts">
  import Button from '../../components/button.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { RoomConnection } from '../../net/room-connection.ts';
  import '../../lobby/rows.css';

  const { connection }: { connection: RoomConnection } = $props();
  const id = $props.id();
  let names = $state.raw<string[]>([]);

  $effect(() => connection.onSpectators((next) => (names = next)));
</script>

{#if names.length > 0}
  <details>
    <summary>{t('room.spectators', { count: names.length })}</summary>
    <ul class="rows">
      {#each names as username, i (username)}
        <li>
          <bdi id="{id}-{i}" class="about">{username}</bdi>
          <Button
            tone="muted"
            aria-describedby="{id}-{i}"
            onclick={() => connection.tell('remove', { username })}
          >
            {t('room.remove')}
          </Button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  details {
    padding: 0.25rem 0.75rem;
    border-radius: var(--radius);
    background: var(--panel);
    pointer-events: auto;
  }

  summary {
    padding-block: 0.375rem;
    cursor: pointer;
  }
</style>
