const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const padded = (bytes, fill) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);

/** A WAV file of a tenth of a second. */
export function beep() {
  const samples = Buffer.from(Array.from({ length: 800 }, (_, index) => (index & 8 ? 160 : 96)));
  const format = [Buffer.from('WAVEfmt '), words(16, 0x1_0001, 8000, 8000, 0x8_0001)];
  return Buffer.concat([
    Buffer.from('RIFF'),
    words(836),
    ...format,
    Buffer.from('data'),
    words(800),
    samples,
  ]);
}

/** A binary glTF file of one triangle, with this PNG inside as its texture. */
export function model(picture) {
  const points = Buffer.from(
    Float32Array.of(-0.5, -0.5, 0, 0.5, -0.5, 0, 0, 0.5, 0, 0, 0, 1, 0, 0.5, 1).buffer,
  );
  const data = padded(Buffer.concat([points, picture]), 0);
  const scene = {
    ...{
      asset: { version: '2.0' },
      scene: 0,
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0, name: 'Ship' }],
    },
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [
      {
        doubleSided: true,
        pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 },
      },
    ],
    ...{
      textures: [{ source: 0 }],
      images: [{ bufferView: 2, mimeType: 'image/png' }],
      buffers: [{ byteLength: data.length }],
    },
    bufferViews: [
      [0, 36],
      [36, 24],
      [60, picture.length],
    ].map(([byteOffset, byteLength]) => ({ buffer: 0, byteOffset, byteLength })),
    accessors: ['VEC3', 'VEC2'].map((type, bufferView) => ({
      bufferView,
      type,
      count: 3,
      componentType: 5126,
    })),
  };
  const json = padded(Buffer.from(JSON.stringify(scene)), ' ');
  return Buffer.concat([
    Buffer.from('glTF'),
    words(2, 28 + json.length + data.length, json.length),
    Buffer.from('JSON'),
    json,
    words(data.length),
    Buffer.from('BIN\0'),
    data,
  ]);
}
