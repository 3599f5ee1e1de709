// What the subjects have registered.
import { REGISTRY } from '../../generated/registry.js';
import type { Describer, FixtureBuilder, PictureKind } from '../sdk/registration.js';

export { REGISTRY };

export const PICTURE_KINDS: Readonly<Record<string, PictureKind>> = Object.assign(
  {},
  ...REGISTRY.subjects.map(({ pictures }) => pictures),
);

export const buildFixture: FixtureBuilder = REGISTRY.subjects.find((subject) => subject.buildFixture)!.buildFixture!;

export const describeRepository: Describer = REGISTRY.subjects.find((subject) => subject.describe)!.describe!;
