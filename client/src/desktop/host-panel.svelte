<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import { CHAT_MODES, type ChatMode } from '#shared/protocol/chat';
  import Button from '../components/button.svelte';
  import LinkButton from '../components/link-button.svelte';
  import TitledPanel from '../components/titled-panel.svelte';
  import '../lobby/rows.css';
  import { t } from '../locales/translate.svelte.ts';
  import { refusalOf } from '../net/failure.ts';
  import ChoiceField from '../screens/new-room/choice-field.svelte';
  import { getShell } from '../shell.ts';
  import type { Desktop } from './desktop.svelte.ts';
  import { USUAL_PORT } from './typed-address.ts';

  /** A server takes two ports: the players' and, next to it, the dashboard's. */
  const PORT_STEP = 2;

  const { desktop }: { desktop: Desktop } = $props();
  const { router } = getShell();
  let picked = $state<ChatMode>();
  const chat = $derived(picked ?? desktop.lastChat);
  let starting = $state(false);
  let refusal = $state.raw<Refusal>();

  const takenPort = $derived(
    refusal?.code === 'port_in_use' ? Number(refusal.details?.port ?? USUAL_PORT) : undefined,
  );
  const otherPort = $derived(takenPort === undefined ? undefined : takenPort + PORT_STEP);

  async function host(): Promise<void> {
    if (starting) return;
    starting = true;
    const from = router.route;
    refusal = await desktop.host(chat, otherPort).catch(refusalOf);
    starting = false;
    if (!refusal && router.route === from) router.go({ screen: 'host' });
  }
</script>

<TitledPanel title={t('desktop.host.title')} tone="secondary">
  {#if desktop.hosting}
    <p>{t('desktop.host.running')}</p>
    <LinkButton to={{ screen: 'host' }} tone="secondary" solid>{t('desktop.host.show')}</LinkButton>
  {:else}
    <p>{t('desktop.host.hint')}</p>
    <div class="start">
      <ChoiceField
        label={t('chat.title')}
        value={chat}
        options={CHAT_MODES}
        nameOf={(mode: ChatMode) => t(`desktop.chat.${mode}`)}
        onchange={(mode: ChatMode) => (picked = mode)}
      />
      <Button tone="secondary" solid aria-disabled={starting} onclick={host}>
        {#if starting}
          {t('desktop.host.starting')}
        {:else if otherPort === undefined}
          {t('desktop.host.title')}
        {:else}
          {t('desktop.host.otherPort', { port: String(otherPort) })}
        {/if}
      </Button>
    </div>
    {#if refusal && !starting}
      <p class="field-problem" role="alert">
        {takenPort === undefined
          ? t('desktop.host.failed', { problem: refusal.details?.problem ?? refusal.message })
          : t('desktop.host.portInUse', { port: String(takenPort) })}
      </p>
    {/if}
  {/if}
</TitledPanel>

<style>
  .start {
    --button-height: 2.25rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(11rem, 100%), 1fr));
    align-items: end;
    gap: 0.75rem;
  }
</style>
