<script lang="ts">
  import Button from '../components/button.svelte';
  import { t, tRefusal } from '../locales/translate.svelte.ts';
  import { Remote } from '../net/remote.svelte.ts';
  import { serverOf } from '../net/server.ts';
  import { Submission } from '../net/submission.svelte.ts';
  import { getShell } from '../shell.ts';
  import { enterBot, ownBots } from './bot-calls.ts';

  /** `code` is a room's or a tournament's, and `entered` are the names that are in it. */
  const { code, entered }: { code: string; entered: string[] } = $props();

  const { api } = serverOf(getShell());
  const bots = new Remote(() => ownBots(api));
  const submission = new Submission();
</script>

{#each bots.value?.filter(({ username }) => !entered.includes(username)) ?? [] as { username } (username)}
  <Button
    tone="secondary"
    onclick={() => submission.send(async () => void (await enterBot(api, username, code)))}
  >
    {t('bots.enter', { name: username })}
  </Button>
{/each}
{#if submission.refusal}<p role="alert">{tRefusal(submission.refusal)}</p>{/if}
