<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
  import { LIMITS } from '#shared/protocol/limits';
  import type { TournamentView } from '#shared/protocol/tournaments';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { FollowedTournament } from '../../tournaments/followed-tournament.svelte.ts';
  import ChoiceField from '../new-room/choice-field.svelte';
  import IntegerField from '../new-room/integer-field.svelte';

  const { followed, view }: { followed: FollowedTournament; view: TournamentView } = $props();
  const removable = $derived(
    view.entrants.filter(({ withdrawn }) => !withdrawn).map(({ username }) => username),
  );

  let asking = $state<'bots' | 'remove' | 'finish' | 'cancel'>();
  let count = $state(1);
  let level = $state<BotLevel>('normal');
  let picked = $state<string>();
  const username = $derived(
    picked !== undefined && removable.includes(picked) ? picked : removable[0],
  );

  function confirm(): void {
    if (asking)
      void followed.act(
        asking,
        { bots: { count, level }, remove: { username }, finish: {}, cancel: {} }[asking],
      );
    asking = undefined;
  }
</script>

<section aria-label={t('tournament.host.title')}>
  <div class="actions">
    {#if view.status === 'open'}
      <Button solid onclick={() => followed.act('start')}>{t('tournament.host.start')}</Button>
      <Button onclick={() => (asking = 'bots')}>{t('tournament.host.bots')}</Button>
    {:else}
      {const action = $derived(view.status === 'paused' ? 'resume' : 'pause')}
      <Button onclick={() => followed.act(action)}>{t(`tournament.host.${action}`)}</Button>
      <Button tone="secondary" onclick={() => (asking = 'finish')}>
        {t('tournament.host.finish')}
      </Button>
    {/if}
    <LinkButton to={{ screen: 'projector', code: view.code }} tone="accent">
      {t('tournament.projector')}
    </LinkButton>
    {#if removable.length > 0}
      <Button tone="muted" onclick={() => (asking = 'remove')}>
        {t('tournament.host.remove')}
      </Button>
    {/if}
    <Button tone="danger" onclick={() => (asking = 'cancel')}>{t('tournament.host.cancel')}</Button>
  </div>
  {#if view.status !== 'open'}<p class="muted">{t('tournament.host.correctHint')}</p>{/if}
</section>

{#if asking}
  <Dialog
    title={t(`tournament.host.${asking}`)}
    tone={asking === 'bots' ? 'accent' : 'danger'}
    onclose={() => (asking = undefined)}
  >
    {#if asking === 'bots'}
      <IntegerField
        label={t('room.settings.bots')}
        value={count}
        min={1}
        max={LIMITS.entrantsMax}
        onchange={(next: number) => (count = next)}
      />
      <ChoiceField
        label={t('room.settings.botLevel')}
        value={level}
        options={BOT_LEVELS}
        nameOf={(option: BotLevel) => t(`game.bot.${option}`)}
        onchange={(next: BotLevel) => (level = next)}
      />
    {:else if asking === 'remove'}
      <ChoiceField
        label={t('common.player')}
        value={username}
        options={removable}
        onchange={(next: string) => (picked = next)}
      />
    {:else}
      <p>{t(`tournament.host.${asking}Warning`)}</p>
    {/if}
    <div class="actions">
      <Button tone="muted" onclick={() => (asking = undefined)}>{t('common.back')}</Button>
      <Button solid tone={asking === 'bots' ? 'primary' : 'danger'} onclick={confirm}>
        {t('tournament.host.confirm')}
      </Button>
    </div>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    gap: 0.5rem;
    text-align: center;
  }
</style>
