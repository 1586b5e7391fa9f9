<script lang="ts">
  import type { OverlayProps } from '#shared/bridge/game-client';
  import type { PublicView } from '../../../rules/visibility.ts';

  const { unifiedGameState, t }: OverlayProps<unknown, PublicView> = $props();
</script>

<p>{t('table.turn', { turn: unifiedGameState.view.turn })}</p>
