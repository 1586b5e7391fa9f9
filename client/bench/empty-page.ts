// Runs in a blank page: the least that Babylon can draw, over the whole window.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { Engine } from '../src/stage/engine.ts';
import { logFrames } from './frame-log.ts';

/** A game has its countdown for this. */
const WARM_UP_FRAMES = 60;

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
const engine = new Engine(canvas, false, { alpha: false, stencil: false });
const scene = new Scene(engine);
scene.activeCamera = new TargetCamera('camera', Vector3.Zero(), scene);
logFrames(() => engine.frameId > WARM_UP_FRAMES);
engine.runRenderLoop(() => {
  scene.render();
});
