// The colour of the ground, by its material and its height.

export type Rgb = readonly [red: number, green: number, blue: number];

export const rgbOf = (hex: string) =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)) as unknown as Rgb;

/** From low ground to high. Only source turns to fire, so that the eye goes to the core. */
const RAMPS = new Map([
  ['source', ['#8fbf8a', '#b9d184', '#f0dc7e', '#f2a653', '#d9603b', '#a52a3c', '#fff1e6']],
  ['test', ['#e3dcc3', '#d6c9a3', '#bfae85', '#a08f6c', '#837459']],
  ['docs', ['#cfd3e8', '#b3b6de', '#9a93cc', '#8070b3', '#66509a']],
  ['vegetation', ['#93bd84', '#a6c288', '#c3cc96']],
  ['soil', ['#cdc494', '#cdb685', '#c4a87c']],
  ['sand', ['#ecdfb0', '#e8d6a4']],
  ['rock', ['#bfb098', '#b5a28c', '#cfc4b8']],
  ['granite', ['#b4aea8', '#c9c3be', '#ffffff']],
  ['snow', ['#eef2f5', '#ffffff']],
]);

const OTHER_RAMPS = [
  ['#b9cfa0', '#e6e3bd'],
  ['#d8bf9a', '#efe0c8'],
  ['#b7bfc6', '#e8ecef'],
  ['#d3aea4', '#efd9d2'],
  ['#a9c7bd', '#dcebe4'],
];

/** `index` is the material's place in its palette. */
export const rampOf = (material: string, index: number) =>
  RAMPS.get(material) ?? OTHER_RAMPS[index % OTHER_RAMPS.length]!;

/** One channel of a ramp, `share` of the way up it. */
export function channelAt(ramp: readonly Rgb[], share: number, channel: number): number {
  const position = share * (ramp.length - 1);
  const below = Math.min(Math.floor(position), ramp.length - 2);
  return ramp[below]![channel]! + (position - below) * (ramp[below + 1]![channel]! - ramp[below]![channel]!);
}

/** Where nothing is known. */
export const BACKDROP = '#e4e6e3';
/** No data is hatched paper. */
export const [PAPER, HATCH] = ['#f4f1ea', '#d9d4c7'];
