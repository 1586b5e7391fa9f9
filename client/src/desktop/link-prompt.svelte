<script lang="ts">
  import { onMount } from 'svelte';
  import type { DesktopLink } from '#shared/desktop/desktop-bridge';
  import Button from '../components/button.svelte';
  import Dialog from '../components/dialog.svelte';
  import { t } from '../locales/translate.svelte.ts';
  import { parseRoute } from '../routing/route.ts';
  import { getShell } from '../shell.ts';
  import type { Desktop } from './desktop.svelte.ts';
  import { findServer } from './find-server.ts';
  import { shortAddress } from './typed-address.ts';

  interface Question {
    link: DesktopLink;
    /** The link's server, if the player has never chosen it. It hears nothing until they agree. */
    stranger: string | undefined;
    leavesMatch: boolean;
  }

  const { desktop }: { desktop: Desktop } = $props();
  const { router } = getShell();
  let question = $state.raw<Question>();
  let checking = $state(false);
  let problem = $state<string>();

  function ask(next: Question | undefined): void {
    question = next;
    checking = false;
    problem = undefined;
  }

  function follow({ server, path }: DesktopLink): void {
    ask(undefined);
    if (server !== null) desktop.choose(server);
    router.visit(path);
  }

  function isHere({ server, path }: DesktopLink): boolean {
    const [from, to] = [router.route, parseRoute(path)];
    const sameRoom = from.screen === 'room' && to.screen === 'room' && from.code === to.code;
    return sameRoom && (server === null || desktop.isInUse(server));
  }

  function hear(link: DesktopLink): void {
    if (isHere(link)) return;
    const stranger = link.server === null || desktop.knows(link.server) ? undefined : link.server;
    const leavesMatch = router.guarded || (desktop.playing && router.route.screen === 'practice');
    if (stranger !== undefined || leavesMatch) ask({ link, stranger, leavesMatch });
    else follow(link);
  }

  async function agree(): Promise<void> {
    const asked = question;
    if (!asked || checking) return;
    if (asked.stranger !== undefined) {
      checking = true;
      const found = await findServer([asked.stranger]);
      if (question !== asked) return;
      checking = false;
      if ('problem' in found) {
        problem = t(`desktop.problems.${found.problem}`, { address: shortAddress(asked.stranger) });
        return;
      }
    }
    follow(asked.link);
  }

  onMount(() => {
    desktop.bridge.onLink(hear);
  });
</script>

<!-- Keyed, so that a second link takes the focus off a button that was meant for the first. -->
{#key question}
  {#if question}
    <Dialog
      title={t('desktop.link.title')}
      onclose={() => {
        ask(undefined);
      }}
    >
      {#if question.stranger !== undefined}
        <p>{t('desktop.link.stranger')}</p>
        <p class="address">{shortAddress(question.stranger)}</p>
      {/if}
      {#if question.leavesMatch}<p>{t('desktop.link.leavesMatch')}</p>{/if}
      {#if problem && !checking}<p role="alert">{problem}</p>{/if}
      <div class="actions">
        <Button
          tone="muted"
          onclick={() => {
            ask(undefined);
          }}
        >
          {t('common.cancel')}
        </Button>
        <Button solid aria-disabled={checking} onclick={agree}>
          {t(checking ? 'common.loading' : 'desktop.link.follow')}
        </Button>
      </div>
    </Dialog>
  {/if}
{/key}

<style>
  p {
    overflow-wrap: anywhere;
  }

  .address {
    color: var(--secondary);
    font-size: 1.25rem;
    font-weight: 700;
  }

  [role='alert'] {
    color: var(--danger);
  }
</style>
