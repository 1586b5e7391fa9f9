// Babylon's ready-made engine brings every extension. These are the ones that a stage needs. A game
// that wants another, for raw or cube textures say, imports it.
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.dom.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.renderPass.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.texture.js';
import '@babylonjs/core/Engines/Extensions/engine.alpha.js';
import '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer.js';
import '@babylonjs/core/Engines/Extensions/engine.renderTarget.js';
import '@babylonjs/core/Engines/Extensions/engine.renderTargetTexture.js';
import '@babylonjs/core/Engines/Extensions/engine.uniformBuffer.js';
import '@babylonjs/core/Engines/thinEngine.scissor.js';

export { Engine } from '@babylonjs/core/Engines/engine.pure.js';
