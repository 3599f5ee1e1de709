// What the subjects have registered.
import { OPERATIONS } from '../../generated/catalog.js';
import { REGISTRY } from '../../generated/registry.js';
import { type Digest, digestJson } from '../kernel/core/digest.js';
import type { Describer, FixtureBuilder, HandOff, Mirrorer, PictureKind } from '../sdk/registration.js';

export { REGISTRY };

export const PICTURE_KINDS: Readonly<Record<string, PictureKind>> = Object.assign(
  {},
  ...REGISTRY.subjects.map(({ pictures }) => pictures),
);

export const HAND_OFFS: Readonly<Record<string, HandOff>> = Object.assign(
  {},
  ...REGISTRY.subjects.map(({ handOffs }) => handOffs),
);

export const buildFixture: FixtureBuilder = REGISTRY.subjects.find((subject) => subject.buildFixture)!.buildFixture!;

export const describeRepository: Describer = REGISTRY.subjects.find((subject) => subject.describe)!.describe!;

export const originOf = REGISTRY.subjects.find((subject) => subject.originOf)!.originOf!;

export const sceneTools = REGISTRY.subjects.find((subject) => subject.scenes)!.scenes!;

export const mirrorRepository: Mirrorer = REGISTRY.subjects.find((subject) => subject.mirror)!.mirror!;

export const observeRepository = REGISTRY.subjects.find((subject) => subject.observe)!.observe!;

/** Covers all the built-in code that can shape a result. */
export function buildDigest(): Digest {
  const { version, runtime, tools, providers } = REGISTRY;
  const support = [...tools, ...providers].map(({ code }) => code);
  return digestJson([version, runtime, support, OPERATIONS.map(({ implementation }) => implementation)]);
}
