<script lang="ts">
  import type { Profile } from '#shared/protocol/players';
  import { markedName } from '../../bots/marked-name.ts';
  import LinkButton from '../../components/link-button.svelte';
  import Panel from '../../components/panel.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';
  import { formatDay } from './dates.ts';
  import SocialButtons from './social-buttons.svelte';
  import StatList from './stat-list.svelte';

  const { profile }: { profile: Profile } = $props();
  const { session } = getShell();
</script>

<Panel wide>
  <div class="top">
    <div class="who">
      <h2 class="neon"><bdi>{markedName(profile)}</bdi></h2>
      {#if profile.bio}
        <p class="bio" dir="auto">{profile.bio}</p>
      {:else}
        <p class="muted">{t('profile.noBio')}</p>
      {/if}
      <small class="muted">
        {t('profile.lastActive', { date: formatDay(profile.lastActive) })}
      </small>
    </div>
    <div class="actions">
      {#if session.account?.username === profile.username}
        <LinkButton to={{ screen: 'account' }} tone="accent">{t('profile.account')}</LinkButton>
      {:else if session.account}
        <SocialButtons username={profile.username} />
      {/if}
    </div>
  </div>
  <StatList stats={profile} />
</Panel>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1rem;
    text-align: start;
  }

  .who {
    display: grid;
    flex: 1 1 20rem;
    gap: 0.375rem;
    min-width: 0;
  }

  h2 {
    --tone: var(--secondary);
    font-size: min(1.5rem, 6vw);
  }

  /* Stacked accents stay inside the bio. */
  .bio {
    overflow: hidden;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
