import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';

const VARYINGS = `
precision highp float;
varying vec3 vLocal;
varying vec3 vSize;
varying vec3 vNormal;
varying vec4 vColor;`;

const VERTEX = `${VARYINGS}
attribute vec3 position;
attribute vec3 normal;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
attribute vec4 instanceColor;
uniform mat4 viewProjection;
void main() {
  mat4 placed = mat4(world0, world1, world2, world3);
  vLocal = position;
  vSize = vec3(length(world0.xyz), length(world1.xyz), world2.z);
  vNormal = (placed * vec4(normal / (vSize * vSize + 0.0001), 0.0)).xyz;
  vColor = instanceColor;
  gl_Position = viewProjection * placed * vec4(position, 1.0);
}`;

/**
 * Each sets `shown` from a piece's `color`. They are a few lines where a general material has
 * hundreds, which is what keeps a machine with no GPU at full speed. `vLocal` runs from -0.5 to 0.5
 * across the piece, and `inset` is the distance to its sides in world units.
 */
const SURFACES = {
  flat: `shown = color;`,
  glossy: `
    vec3 facing = normalize(vNormal);
    float key = max(dot(facing, vec3(-0.36, 0.48, -0.8)), 0.0);
    float rim = 1.0 - abs(facing.z);
    float gleam = pow(max(dot(facing, vec3(-0.3, 0.34, -0.891)), 0.0), 36.0);
    shown = color * (0.42 + 0.68 * key + 0.3 * rim * rim) + 0.6 * gleam * max(color.r, color.g);`,
  edged: `
    float top = step(vLocal.z, -0.499);
    float edge = 1.0 - smoothstep(0.04, 0.13, min(inset.x, inset.y));
    float fall = 0.5 - vLocal.z;
    vec3 face = color * (0.8 + 0.2 * vLocal.y + 0.3 * edge) + 0.3 * edge * max(color.g, color.b);
    shown = mix(color * (0.06 + 0.42 * fall * fall), face, top);`,
  floor: `
    vec2 cell = (vLocal.xy + 0.5) * vSize.xy;
    vec2 within = abs(fract(cell) - 0.5);
    float line = smoothstep(0.42, 0.5, max(within.x, within.y));
    float odd = mod(floor(cell.x) + floor(cell.y), 2.0);
    vec2 near = 1.0 / (1.0 + 1.1 * inset);
    float lit = dot(near, near);
    shown = vec3(0.012, 0.014, 0.05) + color * (0.055 + 0.018 * odd + (0.06 + 0.2 * lit) * line + 0.26 * lit);`,
  plainFloor: `
    vec2 within = abs(fract((vLocal.xy + 0.5) * vSize.xy) - 0.5);
    shown = vec3(0.14 * smoothstep(0.43, 0.5, max(within.x, within.y)));`,
  glow: `
    float left = max(1.0 - 2.0 * length(vLocal.xy), 0.0);
    shown = color * left * left;`,
  beam: `
    vec2 left = 1.0 - 2.0 * abs(vLocal.xy);
    shown = color * left.y * left.y * left.y * min(inset.x / vSize.y * 2.0, 1.0);`,
  ring: `
    float left = max(1.0 - abs(length(vLocal.xy) - 0.46) * 25.0, 0.0);
    shown = color * left * left * left;`,
};

export type Finish = keyof typeof SURFACES;

/** Whether a finish adds to what is behind it. */
export function isLight(finish: Finish): boolean {
  return finish === 'glow' || finish === 'beam' || finish === 'ring';
}

/** A material for thin instances, whose colour has its heat in place of alpha. */
export function createFinish(finish: Finish, scene: Scene): ShaderMaterial {
  const fragmentSource = `${VARYINGS}
void main() {
  vec3 color = mix(vColor.rgb, vec3(1.0), vColor.a);
  vec2 inset = (0.5 - abs(vLocal.xy)) * vSize.xy;
  vec3 shown;
  ${SURFACES[finish]}
  gl_FragColor = vec4(shown, 1.0);
}`;
  const material = new ShaderMaterial(
    finish,
    scene,
    { vertexSource: VERTEX, fragmentSource },
    {
      attributes: ['position', 'normal'],
      uniforms: ['viewProjection'],
      needAlphaBlending: isLight(finish),
    },
  );
  if (isLight(finish)) {
    material.alphaMode = Constants.ALPHA_ADD;
    material.disableDepthWrite = true;
  }
  return material;
}
