<script lang="ts">
  import { arrivalSeconds } from '#shared/protocol/tournament-timing';
  import type { Summons } from '#shared/protocol/tournaments';
  import Button from '../components/button.svelte';
  import '../lobby/toast.css';
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';

  const shell = getShell();
  const { router } = shell;
  /** Long enough to read the last match's result. */
  const NOTICE_SECONDS = 5;

  let summons = $state.raw<Summons>();
  let playing = $state(false);
  let seconds = $state(NOTICE_SECONDS);

  function go({ tournament: { code } }: Summons): void {
    summons = undefined;
    const { route } = router;
    // From one match to the next, Back should not lead through all the rooms.
    if (route.screen === 'room') router.replace({ screen: 'tournament', code });
    else router.go({ screen: 'tournament', code });
  }

  $effect(() =>
    shell.lobby?.onSummons((next) => {
      const { route } = router;
      // The tournament's own screen takes its player along.
      if (route.screen === 'tournament' && route.code === next.tournament.code) return;
      if (route.screen === 'room' && route.code === next.room) return;
      const wouldCost =
        route.screen === 'projector' || (router.guarded && route.screen !== 'practice');
      if (next.tournament.format === 'arena' && !wouldCost) {
        go(next);
        return;
      }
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
      if (
        ++waited >= arrivalSeconds(current.tournament.format) ||
        (route.screen === 'room' && route.code === current.room)
      )
        summons = undefined;
      // A projector calls its host, and stays where it is.
      else if (!playing && route.screen !== 'projector' && --seconds <= 0) go(current);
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
        seconds: arrivalSeconds(current.tournament.format),
      })}
    </p>
    <Button solid={!playing} tone={playing ? 'danger' : 'primary'} onclick={() => go(current)}>
      {t(playing ? 'tournament.summons.resign' : 'tournament.goToMatch')}
    </Button>
  </div>
{/if}
