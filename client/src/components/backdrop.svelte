<div class="backdrop" aria-hidden="true"><div class="floor"></div></div>

<style>
  .backdrop {
    --horizon: 68%;
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
    background:
      radial-gradient(
        70% 26% at 50% var(--horizon),
        color-mix(in srgb, var(--accent) 20%, transparent),
        transparent
      ),
      radial-gradient(
        45% 35% at 50% 12%,
        color-mix(in srgb, var(--primary) 9%, transparent),
        transparent
      ),
      radial-gradient(0.09rem 0.09rem at 20% 30%, #fff8, transparent) 0 0 / 13rem 11rem,
      radial-gradient(0.12rem 0.12rem at 70% 60%, #fff6, transparent) 0 0 / 19rem 17rem,
      radial-gradient(0.09rem 0.09rem at 45% 85%, #fff5, transparent) 0 0 / 8rem 14rem;
  }

  :global([data-contrast='high']) .backdrop {
    display: none;
  }

  .floor {
    position: absolute;
    inset: var(--horizon) 0 0;
    overflow: hidden;
    border-top: 0.0625rem solid color-mix(in srgb, var(--accent) 55%, transparent);
    background: var(--background);
    perspective: 30vh;
    perspective-origin: 50% -30%;
  }

  .floor::before {
    --grid: color-mix(in srgb, var(--primary) 38%, transparent);
    content: '';
    position: absolute;
    inset: auto -170% 0;
    height: 104vh;
    background:
      linear-gradient(var(--grid) 0.6vh, transparent 0) 0 0 / 100% 9vh,
      linear-gradient(90deg, var(--grid) 0.4vh, transparent 0) 50% 0 / 22vh 100%;
    rotate: x 90deg;
    transform-origin: bottom;
  }

  .floor::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(
      color-mix(in srgb, var(--accent) 14%, var(--background)),
      transparent 70%
    );
  }
</style>
