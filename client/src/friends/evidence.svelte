<script lang="ts">
  import type { Utterance } from '#shared/protocol/reports';
  import { t } from '../locales/translate.svelte.ts';
  import { formatMoment } from '../screens/profile/dates.ts';

  const { entries }: { entries: readonly (Utterance & { username?: string })[] } = $props();
</script>

<ul>
  {#each entries as { at, username, kind, text }, i (i)}
    <li>
      <time class="muted" datetime={at}>{formatMoment(at)}</time>
      {#if username}<b><bdi>{username}</bdi></b>{/if}
      <span class="muted">{t(`friends.kinds.${kind}`)}</span>
      <bdi>{text}</bdi>
    </li>
  {:else}
    <li class="muted">{t('friends.noEvidence')}</li>
  {/each}
</ul>

<style>
  ul {
    flex-basis: 100%;
    margin: 0;
    padding: 0;
    list-style: none;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
