/**
 * Runs in the page. With no GPU, one match on screen takes more than a whole core. So while a visitor
 * has the settings that they started with, the game runs every frame but WebGL fills no pixels,
 * except while `globalThis.painting` is set. A test that chooses its own look is painted as usual.
 */
export function paintOnDemand(settings: object): void {
  if (location.protocol === 'about:') return;
  globalThis.painting = localStorage.getItem('arcadehub.settings') !== JSON.stringify(settings);
  const { prototype } = WebGL2RenderingContext;
  const calls = [
    'clear',
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ];
  for (const name of calls) {
    const paint = prototype[name];
    prototype[name] = function (...values) {
      if (globalThis.painting) paint.apply(this, values);
    };
  }
}
