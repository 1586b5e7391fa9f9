import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { frameShot, type Field, type Shot } from './frame-shot.ts';
import type { Layout, Rect } from './place-field.ts';

/** The depths that are drawn, in camera distances. */
const NEAR = 0.2;
const FAR = 6;
/** The widest jolt, in camera distances. It stays inside the margin around the field. */
const SHAKE_REACH = 0.0065;
const SHAKE_FADE_MS = 110;
const SHAKE_AT_REST = 0.005;
/** Radians a millisecond. They share no rhythm, so the jolt never looks like a swing. */
const SHAKE_PACE = { x: 0.071, y: 0.093 };

/** The camera that keeps the field in its place on the canvas. */
export class FieldCamera {
  private readonly camera: TargetCamera;
  private readonly rest = Vector3.Zero();
  private readonly centre = Vector3.Zero();
  private shot: Shot | undefined;
  private jolt = 0;
  private elapsedMs = 0;

  constructor(scene: Scene) {
    this.camera = new TargetCamera('camera', new Vector3(0, 0, -1), scene);
  }

  /** @returns where the field now is */
  frame(field: Field, layout: Layout): Rect {
    const { camera } = this;
    const { distance, lens, place } = (this.shot = frameShot(field, layout));
    const tilt = field.tilt ?? 0;
    this.rest.set(0, -distance * Math.sin(tilt), -distance * Math.cos(tilt));
    this.lookAt(this.centre);
    camera.rotation.set(-tilt, 0, 0);
    camera.minZ = distance * NEAR;
    camera.maxZ = distance * FAR;

    const projection = Matrix.PerspectiveFovLH(1, 1, camera.minZ, camera.maxZ);
    projection.setRowFromFloats(0, lens.scaleX, 0, 0, 0);
    projection.setRowFromFloats(1, 0, lens.scaleY, 0, 0);
    projection.addAtIndex(8, lens.shiftX).addAtIndex(9, lens.shiftY);
    camera.freezeProjectionMatrix(projection);
    return place;
  }

  /** Where a point of the playfield is on the canvas, in whole CSS pixels. */
  project(x: number, y: number, { width, height }: Layout): { left: number; top: number } {
    const { camera } = this;
    const seen = camera.getViewMatrix().multiply(camera.getProjectionMatrix());
    const point = Vector3.TransformCoordinates(new Vector3(x, y, 0), seen);
    return {
      left: Math.round(((1 + point.x) * width) / 2),
      top: Math.round(((1 - point.y) * height) / 2),
    };
  }

  /** The point of the playfield's plane that is at this place on the canvas. */
  unproject(left: number, top: number, { width, height }: Layout): { x: number; y: number } {
    const { camera } = this;
    const back = camera.getViewMatrix().multiply(camera.getProjectionMatrix()).invert();
    const seen = Vector3.TransformCoordinates(
      new Vector3((2 * left) / width - 1, 1 - (2 * top) / height, 0),
      back,
    );
    const { x, y } = Vector3.Lerp(
      camera.position,
      seen,
      camera.position.z / (camera.position.z - seen.z),
    );
    return { x, y };
  }

  lookAt({ x, y }: { x: number; y: number }): void {
    this.camera.position.copyFrom(this.rest).addInPlace(this.centre.set(x, y, 0));
  }

  shake(strength: number): void {
    this.jolt = Math.min(1, Math.max(this.jolt, strength));
  }

  advance(deltaMs: number): void {
    if (!this.shot || this.jolt === 0) return;
    this.elapsedMs += deltaMs;
    this.jolt = this.jolt < SHAKE_AT_REST ? 0 : this.jolt * Math.exp(-deltaMs / SHAKE_FADE_MS);
    const reach = this.jolt * SHAKE_REACH * this.shot.distance;
    this.camera.position
      .copyFrom(this.rest)
      .addInPlace(this.centre)
      .addInPlaceFromFloats(
        reach * Math.sin(this.elapsedMs * SHAKE_PACE.x),
        reach * Math.cos(this.elapsedMs * SHAKE_PACE.y),
        0,
      );
  }
}
