import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Piece, Shape } from '#shared/bridge/pieces';
import type { Burst, Frame, Palette, Quality, Side, Stage } from '#shared/bridge/stage';
import type { Assets, Placed } from './assets.ts';
import { drawBackdrop } from './backdrop.ts';
import { Bursts } from './bursts.ts';
import { borrowScreen } from './engine-pool.ts';
import type { Engine } from './engine.ts';
import { FieldCamera } from './field-camera.ts';
import type { Field } from './frame-shot.ts';
import { Painter } from './painter.ts';
import type { Layout, Rect } from './place-field.ts';
import { QualityGovernor } from './quality-governor.ts';
import { LEVELS, pixelRatio } from './quality.ts';
import { readPalette } from './read-palette.ts';

/** The player's settings that bear on drawing. */
export interface Look {
  quality: Quality | 'auto';
  highContrast: boolean;
  reducedMotion: boolean;
}

/** Where a seat is, in CSS pixels on the canvas. */
export interface SeatSpot {
  left: number;
  top: number;
  side: Side;
}

export interface StageListeners {
  /** Hears where the field is on the canvas, whenever that changes. */
  onPlaced?: (place: Rect) => void;
  /** Hears each `locate`. It calls `spot` only if it wants to know. */
  onLocated?: (seat: number, spot: () => SeatSpot | undefined) => void;
  /** Hears the WebGL context being lost, and being back. */
  onContext?: (lost: boolean) => void;
}

/** The stage of one match. */
export class BabylonStage<View> implements Stage<View> {
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  readonly palette: Palette;
  readonly highContrast: boolean;
  seconds = 0;

  private readonly engine: Engine;
  private readonly governor: QualityGovernor;
  private readonly camera: FieldCamera;
  private readonly painter: Painter;
  private readonly bursts = new Bursts(this);
  private readonly drawers: ((frame: Frame<View>) => void)[] = [];
  private readonly stillness = matchMedia('(prefers-reduced-motion: reduce)');
  private glowLayer: { dispose(): void } | undefined;
  private field: Field | undefined;
  private layout: Layout | undefined;
  private resized = false;
  /** The assets of this frame, of which the first so many are in every frame. */
  private readonly placed: Placed[] = [];
  private keptAssets = 0;
  private assets: Assets | 'loading' | undefined;

  /**
   * @param host gets the canvas, until the stage is disposed of
   * @throws NoWebGl
   */
  constructor(
    host: HTMLElement,
    private readonly look: Look,
    private readonly listeners: StageListeners = {},
    teams: readonly (number | undefined)[] = [],
  ) {
    this.palette = readPalette(host, teams);
    this.highContrast = look.highContrast;
    this.governor = new QualityGovernor(look.quality);
    const { antialias, roundness } = LEVELS[this.quality];
    const { engine, canvas } = borrowScreen(antialias);
    this.engine = engine;
    this.canvas = host.appendChild(canvas);
    this.scene = new Scene(engine);
    // Nothing is picked, and Babylon's pointer handling would keep focus and touches from the page.
    this.scene.detachControl();
    this.scene.clearColor = Color4.FromHexString(this.palette.background);
    this.camera = new FieldCamera(this.scene);
    this.painter = new Painter(this.scene, roundness, this.highContrast);
    addLights(this.scene);

    const lost = engine.onContextLostObservable.add(() => listeners.onContext?.(true));
    const back = engine.onContextRestoredObservable.add(() => listeners.onContext?.(false));
    this.scene.onDisposeObservable.add(() => {
      lost.remove();
      back.remove();
    });
  }

  get quality(): Quality {
    return this.governor.level;
  }

  get reducedMotion(): boolean {
    return this.look.reducedMotion || this.stillness.matches;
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

  draw(shape: Shape, piece: Piece): void {
    this.painter.draw(shape, piece);
  }

  drawAsset(...placed: Placed): void {
    this.placed.push(placed);
  }

  lookAt(point: { x: number; y: number }): void {
    this.camera.lookAt(point);
  }

  /** The point of the playfield at a place in the window. */
  pointAt(clientX: number, clientY: number): { x: number; y: number } | undefined {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.layout && this.camera.unproject(clientX - left, clientY - top, this.layout);
  }

  locate(seat: number, { x, y, side }: { x: number; y: number; side: Side }): void {
    this.listeners.onLocated?.(
      seat,
      () => this.layout && { ...this.camera.project(x, y, this.layout), side },
    );
  }

  burst(burst: Burst): void {
    this.bursts.add(burst);
  }

  shake(strength: number): void {
    if (!this.reducedMotion) this.camera.shake(strength);
  }

  /** Draws at the display's rate, until disposed of or until a frame throws. */
  run(nextFrame: () => Frame<View>, onError: (error: unknown) => void): void {
    this.painter.keep();
    this.keptAssets = this.placed.length;
    void this.bloom();
    this.engine.runRenderLoop(() => {
      try {
        this.render(nextFrame(), onError);
      } catch (error) {
        this.engine.stopRenderLoop();
        onError(error);
      }
    });
  }

  /** Leaves the engine idle, for the next match. */
  dispose(): void {
    this.engine.stopRenderLoop();
    this.scene.dispose();
    this.canvas.remove();
  }

  private wantsGlowLayer(): boolean {
    return LEVELS[this.quality].glowLayer && !this.highContrast && !this.scene.isDisposed;
  }

  private async bloom(): Promise<void> {
    if (!this.wantsGlowLayer()) return;
    // A match plays as well without it, so a failed download is let go.
    const loaded = await import('./glow-layer.ts').catch(() => undefined);
    if (this.wantsGlowLayer())
      this.glowLayer = loaded?.addGlowLayer(this.scene, this.painter.shining);
  }

  /** Their loaders are fetched only for a game that draws one. */
  private showAssets(onError: (error: unknown) => void): void {
    if (!this.assets && this.placed.length > 0) {
      this.assets = 'loading';
      import('./assets.ts').then(
        ({ Assets }) => (this.assets = new Assets(this.scene, onError)),
        onError,
      );
    }
    if (typeof this.assets === 'object') this.assets.show(this.placed);
    this.placed.length = this.keptAssets;
  }

  private render(frame: Frame<View>, onError: (error: unknown) => void): void {
    if (this.governor.record(this.engine.getDeltaTime())) {
      this.glowLayer?.dispose();
      this.glowLayer = undefined;
      this.resized = true;
    }
    // Resizing wipes the canvas, so it waits for a frame that paints it again.
    if (this.resized && this.layout) {
      const ratio = pixelRatio(this.quality, this.layout, devicePixelRatio);
      this.engine.setHardwareScalingLevel(1 / ratio);
      this.resized = false;
    }
    if (!this.reducedMotion) this.seconds += frame.deltaMs / 1000;
    if (this.field) drawBackdrop(this, this.field);
    for (const draw of this.drawers) draw(frame);
    this.bursts.draw(frame.deltaMs);
    this.painter.show();
    this.showAssets(onError);
    this.camera.advance(frame.deltaMs);
    this.scene.render();
  }

  private frameField(): void {
    if (!this.field || !this.layout) return;
    const place = this.camera.frame(this.field, this.layout);
    this.listeners.onPlaced?.(place);
  }
}

/** For a game's own meshes: a face turned to the camera shows its full colour, and sides are shaded. */
function addLights(scene: Scene): void {
  const fill = new HemisphericLight('fill', new Vector3(0, 0.35, -1), scene);
  fill.intensity = 0.55;
  fill.groundColor = new Color3(0.08, 0.1, 0.25);
  fill.specular = Color3.Black();

  const key = new DirectionalLight('key', new Vector3(0.45, -0.6, 0.75).normalize(), scene);
  key.intensity = 0.65;
}
