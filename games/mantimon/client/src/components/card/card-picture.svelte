<script lang="ts">
  import type { CardDefinition, CardRegistry } from '../../../../rules/cards.ts';
  import { pictureOf } from '../../lib/art/picture.ts';

  const { card, cards }: { card: CardDefinition; cards: CardRegistry } = $props();
</script>

<!-- Fills its positioned parent. The subject is in the middle 100 units; the scenery runs past them. -->
<svg viewBox="-50 -50 100 100" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
  {#each pictureOf(card, cards) as shape, index (index)}
    <path
      d={shape.d}
      fill={shape.fill}
      stroke={shape.stroke}
      stroke-width={shape.width}
      opacity={shape.opacity}
      transform={shape.transform}
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill-rule: evenodd;
  }
</style>
