/** What a page painted while it was measured. */
export interface FrameLog {
  /** When each frame began, in milliseconds. */
  times: number[];
  /** The canvas's pixels. */
  size: string;
  /** What WebGL draws with. */
  renderer: string;
}

declare global {
  /** Set by the benchmark's scripts in the page. */
  var frameLog: FrameLog;
}

/** Runs in the page. A frame is noted when WebGL clears the canvas for it, if `counts` says so. */
export function logFrames(counts: () => boolean): void {
  const log: FrameLog = (globalThis.frameLog = { times: [], size: '', renderer: '' });
  const { prototype } = WebGL2RenderingContext;
  prototype.clear = new Proxy(Reflect.get(prototype, 'clear'), {
    apply(clear, gl: WebGL2RenderingContext, [mask]: [number]) {
      clear.call(gl, mask);
      if (!(mask & gl.COLOR_BUFFER_BIT) || !counts()) return;
      log.times.push(performance.now());
      log.size = `${gl.drawingBufferWidth} × ${gl.drawingBufferHeight}`;
      log.renderer ||= rendererOf(gl);
    },
  });
}

function rendererOf(gl: WebGL2RenderingContext): string {
  const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  return String(gl.getParameter(name ?? gl.RENDERER));
}
