<script lang="ts">
  import type { EnergyType } from '../../../../rules/enums.ts';
  import { ENERGY_COLOURS, INK } from '../../lib/art/palette.ts';
  import { SYMBOLS } from '../../lib/art/symbols.ts';

  interface Props {
    type: EnergyType;
    /** Without one, screen readers pass over the pip. */
    label?: string;
  }

  const { type, label }: Props = $props();
</script>

<svg viewBox="-14 -14 28 28" role="img" aria-label={label} aria-hidden={label === undefined}>
  <circle r="13" fill={ENERGY_COLOURS[type]} stroke={INK} stroke-width="2" />
  <path d={SYMBOLS[type]} fill={INK} fill-rule="evenodd" transform="scale(0.9)" />
</svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    width: var(--pip-size, 1.25em);
    height: var(--pip-size, 1.25em);
    vertical-align: middle;
  }
</style>
