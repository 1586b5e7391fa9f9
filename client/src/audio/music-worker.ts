import { renderMusic } from './music.ts';

const loop = renderMusic();
postMessage(loop, { transfer: loop.map(({ buffer }) => buffer) });
