<script lang="ts">
  import type { AdminPlayer } from '#shared/protocol/admin';
  import Button from '../../src/components/button.svelte';
  import { formatMoment } from '../../src/screens/profile/dates.ts';
  import { t } from '../text.ts';
  import type { PlayerAction } from './action-dialog.svelte';

  const { player, onbegin }: { player: AdminPlayer; onbegin: (action: PlayerAction) => void } =
    $props();
  const { username, elo, gamesPlayed, lastActive, hasPassword, ban, mute, formerNames, role } =
    $derived(player);
  const first = $derived(ban?.kind === 'ban' ? 'unban' : 'ban');
  // A kicked player can be let back early, or banned for longer.
  const others = $derived([
    ...(ban?.kind === 'kick' ? (['unban'] as const) : []),
    ...([mute ? 'unmute' : 'mute', 'rename', 'reset-rating', 'reset-sign-in', 'delete'] as const),
    ...(hasPassword ? ([role ? 'teachers/remove' : 'teachers'] as const) : []),
  ]);
</script>

<div class="about">
  <b><bdi>{username}</bdi></b>
  <p class="muted">
    {t('admin.players.facts', { elo, count: gamesPlayed, at: formatMoment(lastActive) })}
    · {t(`admin.players.${role ?? (hasPassword ? 'password' : 'guest')}`)}
  </p>
  {#if formerNames.length > 0}<p class="muted">
      {t('admin.players.formerly', { names: formerNames.join(', ') })}
    </p>{/if}
  {#if mute}<p class="fault">
      {mute.until
        ? t('admin.players.until.mute', { until: formatMoment(mute.until) })
        : t('admin.players.muted')} <bdi>{mute.reason}</bdi>
    </p>{/if}
  {#if ban}
    <p class="fault">
      {ban.until
        ? t(`admin.players.until.${ban.kind}`, { until: formatMoment(ban.until) })
        : t('admin.players.banned')}
      {#if ban.kind === 'ban'}<bdi>{ban.reason}</bdi>{/if}
    </p>
  {/if}
</div>
<div class="tools" role="group" aria-label={username}>
  <Button
    tone={first === 'ban' ? 'danger' : 'primary'}
    onclick={() => onbegin({ kind: first, username })}
  >
    {t(`admin.actions.${first}.label`)}
  </Button>
  {#each others as kind (kind)}
    <Button tone="muted" onclick={() => onbegin({ kind, username })}>
      {t(`admin.actions.${kind}.label`)}
    </Button>
  {/each}
</div>

<style>
  .fault {
    white-space: normal;
  }
</style>
