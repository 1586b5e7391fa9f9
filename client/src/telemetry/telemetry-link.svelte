<!-- It is in the page only while the player has telemetry on. What is unsent then goes with it. -->
<script lang="ts">
  import { getShell } from '../shell.ts';
  import { Recorder } from './recorder.ts';

  const REPORT_EVERY_MS = 30_000;

  const { serverUrl, router, settings } = getShell();
  const recorder = new Recorder();
  const screen = $derived(router.route.screen);
  let recordedOn: string | undefined;

  function send(): void {
    const report = recordedOn && recorder.take(recordedOn);
    if (!report || !settings.values.telemetry) return;
    fetch(`${serverUrl}/api/telemetry`, {
      method: 'POST',
      body: JSON.stringify(report),
      credentials: 'omit',
      // The page's address may hold a name or a room's code.
      referrerPolicy: 'no-referrer',
      keepalive: true,
    }).catch(() => undefined);
  }

  $effect(() => {
    send();
    recordedOn = screen;
  });
  $effect(() => {
    let frame = requestAnimationFrame(function count(nowMs: number): void {
      recorder.frame(nowMs);
      frame = requestAnimationFrame(count);
    });
    const timer = setInterval(send, REPORT_EVERY_MS);
    return () => {
      cancelAnimationFrame(frame);
      clearInterval(timer);
    };
  });
</script>

<svelte:window
  onerror={(event) => {
    if (event instanceof ErrorEvent) recorder.error(event.error);
  }}
  onunhandledrejection={(event) => {
    recorder.error(event.reason);
  }}
/>
<svelte:document
  onvisibilitychange={() => {
    recorder.pause();
    send();
  }}
/>
