import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Component } from 'svelte';

import type { BABYLON_MODULES, GameEntry, Mount } from '#shared/bridge/game-entry';
import { PACKAGE_FILES } from '#shared/protocol/packages';

import ForeignComponent from './foreign-component.svelte';
import * as schema from './host-schema.ts';
import * as z from './host-zod.ts';

/** What a package's script exports. `files` gives the address of each of the others. */
interface Bundle {
  babylon: (typeof BABYLON_MODULES)[number][];
  run(
    require: (id: string) => unknown,
    files: (name: string) => string,
  ): { entry: GameEntry; mount: Mount };
}

const TYPES: Record<string, string> = {
  js: 'text/javascript',
  css: 'text/css',
  svg: 'image/svg+xml',
};

/** For the desktop app, whose page runs no script from a server: the whole package, checked against its hash. */
export async function fetchVerified(
  serverUrl: string,
  hash: string,
): Promise<(name: string) => string> {
  const { unpackGame } = await import('#shared/files/game-package');
  const archive = new Uint8Array(
    await (await fetch(`${serverUrl}/api/packages/${hash}`)).arrayBuffer(),
  );
  if (bytesToHex(sha256(archive)) !== hash)
    throw new Error('That game is not the one that the server named.');
  const files = await unpackGame(archive);
  return (name) => {
    const [bytes = '', extension = ''] = [
      files.get(PACKAGE_FILES.client + name),
      name.split('.').at(-1),
    ];
    // The stage tells a model by the end of its address.
    return `${URL.createObjectURL(new Blob([bytes], { type: TYPES[extension] }))}#.${extension}`;
  };
}

export async function loadPackage(files: (name: string) => string): Promise<GameEntry> {
  const bundle = (await import(/* @vite-ignore */ files(PACKAGE_FILES.script))) as Bundle;
  const style = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: files(PACKAGE_FILES.style),
  });
  await new Promise((resolve, reject) =>
    document.head.append(Object.assign(style, { onload: resolve, onerror: reject })),
  );
  const shared = new Map<string, unknown>([
    ['zod', { ...z, z }],
    ['@colyseus/schema', schema],
  ]);
  for (const name of bundle.babylon)
    shared.set(name, await (await import('./babylon-modules.ts')).BABYLON[name]());
  const { entry, mount } = bundle.run((id) => shared.get(id), files);

  const adopt =
    (component: unknown): Component<object> =>
    (anchor, given) =>
      ForeignComponent(anchor, { mount, component, given: given as Record<string, unknown> });
  const later = (load: () => Promise<unknown>) => () => load().then(adopt);
  const client = entry.client().then((own) => ({ ...own, Overlay: adopt(own.Overlay) }));
  return {
    client: () => client,
    controls: () => entry.controls(),
    pages: Object.fromEntries(
      Object.entries(entry.pages).map(([page, load]) => [page, later(load)]),
    ),
    picker: entry.picker && later(entry.picker),
  };
}
