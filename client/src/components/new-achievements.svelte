<script lang="ts">
  import { t } from '../locales/translate.svelte.ts';
  import AchievementBadge from './achievement-badge.svelte';
  import { knownAchievements } from './known-achievements.ts';

  const { ids }: { ids: readonly string[] } = $props();
  const known = $derived(knownAchievements().filter(({ id }) => ids.includes(id)));
</script>

{#if known.length > 0}
  <section>
    <h3>{t('achievements.new', { count: known.length })}</h3>
    <ul>
      {#each known as achievement (achievement.id)}<li>
          <AchievementBadge {achievement} />
        </li>{/each}
    </ul>
  </section>
{/if}

<style>
  h3 {
    color: var(--secondary);
    font-size: max(var(--least-text), 0.75rem);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem;
    margin: 0.75rem 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    flex: 0 1 14rem;
    animation: pop 400ms 300ms cubic-bezier(0.3, 1.6, 0.6, 1) backwards;
  }

  @keyframes pop {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
