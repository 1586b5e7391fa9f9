<script lang="ts">
  import { currentLanguage, t } from '../../locales/translate.svelte.ts';
  import MatchNotice from './match-notice.svelte';

  /** `awaited` are the players who are not back yet, after a restart or else a drop. */
  const {
    awaited,
    adjourned,
    dropped,
  }: { awaited: string[]; adjourned: boolean; dropped: boolean } = $props();
  const names = $derived(new Intl.ListFormat(currentLanguage()).format(awaited));
  const waiting = $derived(t(dropped ? 'game.dropped.waiting' : 'game.restart.waiting', { names }));
</script>

<MatchNotice
  title={t(dropped ? 'game.dropped.title' : 'game.restart.title')}
  text="{names ? waiting : t('game.restart.resuming')} {adjourned
    ? t('game.restart.adjourned')
    : ''}"
/>
