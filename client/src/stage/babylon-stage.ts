import { Engine } from '@babylonjs/core/Engines/engine.js';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { SetMissingSideEffectWarningsEnabled } from '@babylonjs/core/Misc/devTools.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Burst, Frame, Palette, Stage } from '#shared/bridge/stage';
import { FieldCamera } from './field-camera.ts';
import type { Field } from './frame-shot.ts';
import type { Layout, Rect } from './place-field.ts';
import { readPalette } from './read-palette.ts';
import { SparkMesh } from './spark-mesh.ts';
import { SparkPool } from './spark-pool.ts';

const MOST_SPARKS = 512;
/** Device pixels to a CSS pixel. Finer than this costs much and shows little. */
const MOST_PIXEL_RATIO = 2;

export class NoWebGl extends Error {
  override name = 'NoWebGl';
}

/** The stage of one match. It uses up its canvas: the next match needs a new one. */
export class BabylonStage<View> implements Stage<View> {
  readonly scene: Scene;
  readonly palette: Palette;

  private readonly engine: Engine;
  private readonly camera: FieldCamera;
  private readonly sparks = new SparkPool(MOST_SPARKS);
  private readonly sparkMesh: SparkMesh;
  private readonly drawers: ((frame: Frame<View>) => void)[] = [];
  private readonly stillness = matchMedia('(prefers-reduced-motion: reduce)');
  private field: Field | undefined;
  private layout: Layout | undefined;
  private resized = false;

  /**
   * @param onPlaced hears where the field is on the canvas, whenever that changes
   * @throws NoWebGl
   */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly onPlaced: (place: Rect) => void,
  ) {
    this.palette = readPalette(canvas);
    this.engine = startEngine(canvas);
    this.scene = new Scene(this.engine);
    // Nothing is picked, and Babylon's pointer handling would keep focus and touches from the page.
    this.scene.detachControl();
    this.scene.clearColor = Color4.FromHexString(this.palette.background);
    this.camera = new FieldCamera(this.scene);
    this.sparkMesh = new SparkMesh(this.scene, MOST_SPARKS);
    addLights(this.scene);
  }

  fit(field: Field): void {
    this.field = field;
    this.frameField();
  }

  /** Follows a change in the canvas's size or in the HUD. */
  arrange(layout: Layout): void {
    if (layout.width === 0 || layout.height === 0) return;
    this.layout = layout;
    this.resized = true;
    this.frameField();
  }

  onFrame(draw: (frame: Frame<View>) => void): void {
    this.drawers.push(draw);
  }

  burst(burst: Burst): void {
    this.sparks.add(burst);
  }

  shake(strength: number): void {
    if (!this.stillness.matches) this.camera.shake(strength);
  }

  /** Draws at the display's rate, until disposed of or until a frame throws. */
  run(nextFrame: () => Frame<View>, onError: (error: unknown) => void): void {
    this.engine.runRenderLoop(() => {
      try {
        this.render(nextFrame());
      } catch (error) {
        this.engine.stopRenderLoop();
        onError(error);
      }
    });
  }

  dispose(): void {
    this.engine.dispose();
  }

  private render(frame: Frame<View>): void {
    // Resizing wipes the canvas, so it waits for a frame that paints it again.
    if (this.resized) {
      this.engine.setHardwareScalingLevel(1 / Math.min(devicePixelRatio, MOST_PIXEL_RATIO));
      this.resized = false;
    }
    for (const draw of this.drawers) draw(frame);
    this.camera.advance(frame.deltaMs);
    this.sparkMesh.draw(this.sparks.advance(frame.deltaMs));
    this.scene.render();
  }

  private frameField(): void {
    if (this.field && this.layout) this.onPlaced(this.camera.frame(this.field, this.layout));
  }
}

function startEngine(canvas: HTMLCanvasElement): Engine {
  SetMissingSideEffectWarningsEnabled(import.meta.env.DEV);
  Logger.LogLevels = Logger.WarningLogLevel;
  try {
    // Browsers allow few contexts at once, and free an abandoned one only when they get round to it.
    return new Engine(canvas, true, {
      alpha: false,
      stencil: false,
      canvasTabIndex: 0,
      loseContextOnDispose: true,
    });
  } catch (cause) {
    throw new NoWebGl('WebGL could not be started.', { cause });
  }
}

/** A face turned to the camera shows its full colour; sides fall off into a cool shade. */
function addLights(scene: Scene): void {
  const fill = new HemisphericLight('fill', new Vector3(0, 0.35, -1), scene);
  fill.intensity = 0.55;
  fill.groundColor = new Color3(0.08, 0.1, 0.25);
  fill.specular = Color3.Black();

  const key = new DirectionalLight('key', new Vector3(0.45, -0.6, 0.75).normalize(), scene);
  key.intensity = 0.65;
}
