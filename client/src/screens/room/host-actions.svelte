<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
  import Button from '../../components/button.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import type { RoomConnection } from '../../net/room-connection.ts';
  import '../new-room/fields.css';

  interface Props {
    connection: RoomConnection;
    mayStart: boolean;
    full: boolean;
    onstart: () => void;
  }

  const { connection, mayStart, full, onstart }: Props = $props();
  let level = $state<BotLevel>('normal');
</script>

<Button solid disabled={!mayStart} onclick={onstart}>
  {t('room.start')}
</Button>
{#if !full}
  <Button
    tone="secondary"
    onclick={() => {
      connection.tell('addBot', { level });
    }}
  >
    {t('room.addBot')}
  </Button>
  <div class="room-field">
    <select bind:value={level} aria-label={t('room.settings.botLevel')}>
      {#each BOT_LEVELS as option (option)}
        <option value={option}>{t(`game.bot.${option}`)}</option>
      {/each}
    </select>
  </div>
{/if}
