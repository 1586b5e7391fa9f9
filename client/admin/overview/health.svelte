<script lang="ts">
  import { healthShape } from '#shared/protocol/health';
  import { getDashboard } from '../dashboard-context.ts';
  import Fault from '../parts/fault.svelte';
  import { Polled } from '../polled.svelte.ts';
  import { t } from '../text.ts';

  const health = new Polled(getDashboard().session, healthShape, () => '/admin/health');
  const well = $derived(!health.refusal && health.value?.status !== 'failing');
</script>

<div class="card stack" style:--edge="var(--{well ? 'primary' : 'danger'})" role="status">
  <p>{t('admin.health.title')}</p>
  {#if health.refusal}
    <Fault refusal={health.refusal} />
  {:else if health.value}
    {const { status, database, redis, draining } = $derived(health.value)}
    <b>{t(`admin.health.${status}`)}</b>
    <div class="muted">
      <p>{t('admin.health.database', { state: t(`admin.health.${database}`) })}</p>
      <p>{t('admin.health.redis', { state: t(`admin.health.${redis}`) })}</p>
      {#if draining}<p class="fault">{t('admin.health.draining')}</p>{/if}
    </div>
  {:else}
    <p class="muted">{t('common.loading')}</p>
  {/if}
</div>

<style>
  b {
    color: var(--edge);
    font: 1rem / 1.5 var(--font-arcade);
  }
</style>
