import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const FILE_NAME = 'service-worker.js';

/** Emits the worker with the list of the build's assets, so that each build changes its text. */
export function serviceWorker(source: string): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    enforce: 'post',
    buildStart() {
      this.emitFile({ type: 'chunk', id: source, fileName: FILE_NAME });
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const { [FILE_NAME]: worker, 'index.html': page } = bundle;
        if (worker?.type !== 'chunk' || page?.type !== 'asset') {
          throw new Error(`The build has no ${FILE_NAME} or no index.html.`);
        }
        const assets = Object.keys(bundle)
          .filter((name) => name.startsWith('assets/'))
          .map((name) => `/${name}`)
          .sort();
        const id = createHash('sha256').update(page.source).update(assets.join()).digest('hex');
        worker.code = `const BUILD = ${JSON.stringify({ id, assets })};\n${worker.code}`;
      },
    },
  };
}
