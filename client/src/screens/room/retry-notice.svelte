<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';
  import type { Retry } from '../../net/back-off.ts';
  import './notice.css';

  const SECOND_MS = 1000;

  const { retry }: { retry: Retry } = $props();
  let seconds = $state(0);

  $effect(() => {
    seconds = retry.waitMs / SECOND_MS;
    const timer = setInterval(() => (seconds = Math.max(1, seconds - 1)), SECOND_MS);
    return () => {
      clearInterval(timer);
    };
  });
</script>

<p class="room-notice" style:--tone="var(--secondary)">
  <span role="alert">
    <b>{t('room.retry.title')}</b>
    {retry.seatHeld ? t('room.retry.seatHeld') : ''}
  </span>
  {t('room.retry.next', { attempt: retry.attempt, seconds })}
</p>
