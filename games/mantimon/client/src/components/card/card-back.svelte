<script lang="ts">
  import { ENERGY_TYPES } from '../../../../rules/enums.ts';
  import { ENERGY_COLOURS } from '../../lib/art/palette.ts';

  const petals = ENERGY_TYPES.filter((type) => type !== 'colourless');
</script>

<svg viewBox="-50 -70 100 140" aria-hidden="true">
  <rect x="-50" y="-70" width="100" height="140" rx="6" fill="#0b2a2e" />
  <g fill="none" stroke="#2fd6a0">
    <rect x="-46" y="-66" width="92" height="132" rx="4" stroke-width="2" />
    <path
      d="M0-66 46 0 0 66-46 0ZM-46-40-28-66M46-40 28-66M-46 40-28 66M46 40 28 66"
      opacity="0.5"
    />
    <circle r="32" fill="#071a1f" stroke-width="1.5" />
  </g>
  {#each petals as type, index (type)}
    <path
      d="M0-7Q10-19 0-28-10-19 0-7Z"
      fill={ENERGY_COLOURS[type]}
      transform="rotate({(index * 360) / petals.length})"
    />
  {/each}
  <circle r="3.5" fill="#fff" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
  }
</style>
