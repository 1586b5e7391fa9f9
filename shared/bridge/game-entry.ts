import type { Component } from 'svelte';
import type { ActionDefinition } from './action-definition.ts';
import type { GameClient } from './game-client.ts';
import type { LoadoutPickerProps, PageProps } from './game-page.ts';
import type { Preference } from './preference.ts';

/** A game's one entry in the browser, which the build writes from its manifest. Each part loads when asked for. */
export interface GameEntry {
  client(): Promise<GameClient>;
  controls(): Promise<{
    actions?: readonly ActionDefinition[];
    preferences?: readonly Preference[];
  }>;
  pages: Record<string, () => Promise<Component<PageProps>>>;
  picker?: () => Promise<Component<LoadoutPickerProps>>;
}

/**
 * Shows a packed game's component with the Svelte that it was compiled for.
 *
 * @returns what tells it that its props have changed, and what removes it
 */
export type Mount = (
  component: unknown,
  target: Element,
  props: object,
) => { update(): void; remove(): void };

/** What a packed game may import of Babylon. It gets the page's own, since a second copy could not share the scene. */
export const BABYLON_MODULES = [
  'Lights/pointLight',
  'Materials/standardMaterial',
  'Materials/Textures/texture',
  'Maths/math.color',
  'Maths/math.vector',
  'Meshes/Builders/boxBuilder',
  'Meshes/Builders/cylinderBuilder',
  'Meshes/Builders/planeBuilder',
  'Meshes/Builders/sphereBuilder',
  'Meshes/Builders/torusBuilder',
  'Meshes/mesh',
  'Meshes/mesh.vertexData',
  'Meshes/transformNode',
] as const;
