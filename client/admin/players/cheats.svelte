<script lang="ts">
  import { cheatsShape } from '#shared/protocol/cheats';
  import Button from '../../src/components/button.svelte';
  import { tGame } from '../../src/locales/translate.svelte.ts';
  import { formatMoment } from '../../src/screens/profile/dates.ts';
  import { playersAddress } from '../address.ts';
  import { getDashboard } from '../dashboard-context.ts';
  import ArcadeLink from '../parts/arcade-link.svelte';
  import Loaded from '../parts/loaded.svelte';
  import Pager from '../parts/pager.svelte';
  import { PAGE_SIZE, pageQuery } from '../parts/paging.ts';
  import Records from '../parts/records.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';
  import ActionDialog, { type PlayerAction } from './action-dialog.svelte';

  let page = $state(0);
  let action = $state.raw<PlayerAction>();
  const { session } = getDashboard();
  const cheats = new Polled(session, cheatsShape, () => `/admin/cheats?${pageQuery(page)}`);
</script>

{#snippet player(username: string)}
  <a href={playersAddress(username)}><b><bdi>{username}</bdi></b></a>
{/snippet}

{#snippet replay(id: string | null)}
  {#if id}<ArcadeLink to={{ screen: 'replay', id }}>{t('admin.cheats.replay')}</ArcadeLink>{/if}
{/snippet}

<Loaded from={cheats}>
  {#snippet children({ flagged, violations })}
    <h2 class="neon">{t('admin.cheats.flagged')}</h2>
    <Records
      items={flagged}
      key={({ username }) => username}
      tone={() => 'danger'}
      empty={t('admin.cheats.noFlags')}
    >
      {#snippet children({ username, flaggedAt, strikes, matchId })}
        <div class="about">
          {@render player(username)}
          <p class="muted">
            {t('admin.cheats.flag', { count: strikes, at: formatMoment(flaggedAt) })}
          </p>
        </div>
        <div class="tools" role="group" aria-label={username}>
          {@render replay(matchId)}
          <Button tone="danger" onclick={() => (action = { kind: 'ban', username })}>
            {t('admin.actions.ban.label')}
          </Button>
          <Button tone="muted" onclick={() => (action = { kind: 'clear', username })}>
            {t('admin.actions.clear.label')}
          </Button>
        </div>
      {/snippet}
    </Records>

    <h2 class="neon">{t('admin.cheats.violations')}</h2>
    <Records
      items={violations}
      tone={({ penalty }) => (penalty === 'warning' ? 'secondary' : 'danger')}
      empty={t('admin.cheats.noViolations')}
    >
      {#snippet children({ username, at, violation, evidence, strike, penalty, game, matchId })}
        <div class="about">
          {@render player(username)}
          <span class="tag">{t(`admin.cheats.kinds.${violation}`)}</span>
          <p class="muted">
            {formatMoment(at)} · {tGame(game)('title')} ·
            {t(`admin.cheats.penalties.${penalty}`, { strike })}
          </p>
          <pre class="data">{JSON.stringify(evidence)}</pre>
        </div>
        <div class="tools" role="group" aria-label={username}>{@render replay(matchId)}</div>
      {/snippet}
    </Records>
    <Pager bind:page more={Math.max(flagged.length, violations.length) === PAGE_SIZE} />
  {/snippet}
</Loaded>

{#if action}
  <ActionDialog
    {action}
    onclose={() => {
      action = undefined;
      cheats.refresh();
    }}
  />
{/if}
