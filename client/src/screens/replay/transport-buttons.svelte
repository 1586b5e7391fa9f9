<script lang="ts">
  import Button from '../../components/button.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { SPEEDS, type PlayerStatus, type ReplayPlayer } from '../../replay/replay-player.ts';

  const ICONS = {
    previousMark: 'M0 8l3-3 3 3-3 3zM16 2v12L7 8z',
    stepBack: 'M11 2h3v12h-3zM9 2v12L1 8z',
    play: 'M3 1l12 7-12 7z',
    pause: 'M2 1h4v14H2zM10 1h4v14h-4z',
    again: 'M1 1v6h6L4.9 4.9A4.4 4.4 0 1 1 4 10l-2.3 1A7 7 0 1 0 3.1 3.1z',
    stepForward: 'M2 2h3v12H2zM7 2v12l8-6z',
    nextMark: 'M10 8l3-3 3 3-3 3zM0 2v12l9-6z',
  };
  const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½' };

  const { player, status }: { player: ReplayPlayer; status: PlayerStatus } = $props();
  const resume = $derived(status.tick === player.length ? 'again' : 'play');
</script>

{#snippet control(name: keyof typeof ICONS, onclick: () => void, solid = false)}
  <Button {solid} {onclick} aria-label={t(`replay.${name}`)} title={t(`replay.${name}`)}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d={ICONS[name]} /></svg>
  </Button>
{/snippet}

<div>
  {@render control('previousMark', player.seekMark.bind(player, -1))}
  {@render control('stepBack', player.step.bind(player, -1))}
  {@render control(status.playing ? 'pause' : resume, player.toggle.bind(player), true)}
  {@render control('stepForward', player.step.bind(player, 1))}
  {@render control('nextMark', player.seekMark.bind(player, 1))}
  <select
    aria-label={t('replay.speed')}
    value={status.speed}
    onchange={({ currentTarget }) => {
      player.setSpeed(Number(currentTarget.value));
    }}
  >
    {#each SPEEDS as speed (speed)}
      <option value={speed}>{t('replay.times', { speed: FRACTIONS[speed] ?? speed })}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.375rem;
  }

  svg {
    width: 1.125rem;
    fill: currentColor;
  }

  select {
    padding-inline: 0.5rem;
    border: 0.125rem solid var(--secondary);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--secondary);
    font: 700 1rem var(--font-text);
    cursor: pointer;
  }
</style>
