<script lang="ts">
  import type { Summons } from '#shared/protocol/tournaments';
  import Button from '../components/button.svelte';
  import '../lobby/toast.css';
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';

  const shell = getShell();
  const { router } = shell;
  /** Long enough to read the last match's result. */
  const NOTICE_SECONDS = 5;
  /** The room waits no longer than this. */
  const WAIT_SECONDS = 60;

  let summons = $state.raw<Summons>();
  let playing = $state(false);
  let seconds = $state(NOTICE_SECONDS);

  function go({ tournament: { code } }: Summons): void {
    summons = undefined;
    router.go({ screen: 'tournament', code });
  }

  $effect(() =>
    shell.lobby?.onSummons((next) => {
      const { route } = router;
      // The tournament's own screen takes its player along, and a projector stays where it is.
      if (
        route.screen === 'projector' ||
        (route.screen === 'tournament' && route.code === next.tournament.code)
      )
        return;
      shell.sounds.play('invite');
      summons = next;
      playing = router.guarded;
      seconds = NOTICE_SECONDS;
    }),
  );

  $effect(() => {
    const current = summons;
    if (!current) return;
    let waited = 0;
    const timer = setInterval(() => {
      const { route } = router;
      playing = router.guarded;
      if (++waited >= WAIT_SECONDS || (route.screen === 'room' && route.code === current.room))
        summons = undefined;
      else if (!playing && --seconds <= 0) go(current);
    }, 1000);
    return () => clearInterval(timer);
  });
</script>

{#if summons}
  {const current = $derived(summons)}
  <div class="toast">
    <p>
      {t(playing ? 'tournament.summons.playing' : 'tournament.summons.soon', {
        name: current.tournament.name,
      })}
    </p>
    <Button solid={!playing} tone={playing ? 'danger' : 'primary'} onclick={() => go(current)}>
      {t(playing ? 'tournament.summons.resign' : 'tournament.goToMatch')}
    </Button>
  </div>
{/if}
