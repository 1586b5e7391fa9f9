<script lang="ts">
  import { LIMITS } from '#shared/protocol/limits';
  import example from '../../../../examples/python-bot/bot.py?raw';
  import { deleteBot, makeBot, ownBots, renewBot } from '../../bots/bot-calls.ts';
  import Button from '../../components/button.svelte';
  import { saveFile } from '../../components/save-file.ts';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import type { Api } from '../../net/api.ts';
  import { Submission } from '../../net/submission.svelte.ts';
  import type { OwnBot } from '#shared/protocol/bots';
  import ConfirmButton from '../classes/confirm-button.svelte';
  import './account-form.css';
  import SubmitRow from './submit-row.svelte';

  const { api, address }: { api: Api; address: string } = $props();
  const REFRESH_MS = 3000;

  const submission = new Submission();
  let bots = $state.raw<OwnBot[]>([]);
  let name = $state('');
  let command = $state('');

  async function refresh(): Promise<void> {
    bots = await ownBots(api).catch(() => bots);
  }

  $effect(() => {
    void refresh();
    const timer = setInterval(() => bots.length > 0 && void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  /** A call that gives a token shows the command to run with it. */
  function change(call: () => Promise<unknown>): void {
    void submission.send(async () => {
      const token = await call();
      command = typeof token === 'string' ? `python3 bot.py ${address} ${token}` : '';
      name = '';
      await refresh();
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    change(() => makeBot(api, name));
  }

  function download(): void {
    saveFile(
      'bot.py',
      example.replace(/(?<=^SERVER = )".*?"/m, () => JSON.stringify(address)),
      'text/x-python',
    );
  }
</script>

<TitledPanel title={t('bots.title')}>
  <p>{t('bots.about', { limit: LIMITS.botsPerPlayer })}</p>
  <div><Button tone="secondary" onclick={download}>{t('bots.download')}</Button></div>
  <form class="account-form" onsubmit={submit}>
    <label for="bot-name">{t('bots.name')}</label>
    <input id="bot-name" class="entry" autocomplete="off" required bind:value={name} />
    <SubmitRow {submission} label={t('bots.make')} done="" />
    {#if command}
      <label for="bot-command">{t('bots.command')}</label>
      <textarea
        id="bot-command"
        class="entry"
        rows="3"
        readonly
        value={command}
        onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
    {/if}
  </form>
  {#each bots as { username, online, moves, refusals } (username)}
    <section aria-label={username}>
      <h3><bdi>{username}</bdi> <small>{t(online ? 'bots.online' : 'bots.offline')}</small></h3>
      {#if moves.count > 0}<p>
          {t('bots.moves', { all: moves.count, late: moves.late, ms: moves.worstMs })}
        </p>{/if}
      {#if refusals.length > 0}
        <details>
          <summary>{t('bots.refusals')}</summary>
          <ul>
            {#each refusals as refusal, index (index)}<li>
                {new Date(refusal.at).toLocaleTimeString()}: {tRefusal(refusal)}
              </li>{/each}
          </ul>
        </details>
      {/if}
      <div class="row">
        <ConfirmButton
          label={t('bots.renew')}
          warning={t('bots.renewWarning')}
          onconfirm={() => change(() => renewBot(api, username))}
        />
        <ConfirmButton
          label={t('bots.delete')}
          warning={t('bots.deleteWarning', { name: username })}
          onconfirm={() => change(() => deleteBot(api, username))}
        />
      </div>
    </section>
  {/each}
</TitledPanel>

<style>
  section {
    display: grid;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
</style>
