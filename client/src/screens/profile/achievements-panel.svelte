<script lang="ts">
  import type { Profile } from '#shared/protocol/players';
  import AchievementBadge from '../../components/achievement-badge.svelte';
  import { knownAchievements } from '../../components/known-achievements.ts';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { formatDay } from './dates.ts';

  const { achievements }: Pick<Profile, 'achievements'> = $props();
  const all = $derived(
    knownAchievements().map((achievement) => ({
      achievement,
      at: achievements.find(({ id }) => id === achievement.id)?.earnedAt,
    })),
  );
  const earned = $derived(all.filter(({ at }) => at));
</script>

<TitledPanel title={t('profile.achievements.title')} tone="secondary">
  {#snippet aside()}
    <p>{t('profile.achievements.progress', { earned: earned.length, total: all.length })}</p>
  {/snippet}
  <ul>
    {#each [...earned, ...all.filter(({ at }) => !at)] as { achievement, at } (achievement.id)}
      <li>
        <AchievementBadge {achievement} locked={!at}>
          {#if at}
            <small>{t('profile.achievements.earned', { date: formatDay(at) })}</small>
          {:else}
            <span class="visually-hidden">{t('profile.achievements.locked')}</span>
          {/if}
        </AchievementBadge>
      </li>
    {/each}
  </ul>
</TitledPanel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 1.25rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
