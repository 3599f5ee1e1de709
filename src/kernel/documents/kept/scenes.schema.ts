import Type from 'typebox';
import { exactly, list, openMapping, orNull, text } from '../builders.schema.js';
import type { TypeOf } from '../definition.js';
import { digest } from './staging.schema.js';

export const SCENE_PACKAGE = openMapping(
  {
    schema: exactly('adit.scene-package.v1'),
    package_id: digest,
    label: text('SCENE@n'),
    authority: exactly('candidate_only'),
    parent: orNull(digest),
    snapshot: digest,
    change_set: Type.String({ ...digest, description: "The digest of its commit's changes." }),
    sources: list(openMapping({ id: text(), role: text(), path: text(), digest })),
  },
  { title: "adit.scene-package.v1: a committed scene, without its commit's time and message" },
);

export const ADMISSION_REQUEST = openMapping(
  {
    schema: exactly('adit.admission-request.v1'),
    request_id: digest,
    scene: text('SCENE@n'),
    package: digest,
    operation: text('The operation that is to judge it, with its revision.'),
  },
  { title: 'adit.admission-request.v1: asks that a scene be admitted' },
);

export type ScenePackage = TypeOf<typeof SCENE_PACKAGE>;
export type AdmissionRequest = TypeOf<typeof ADMISSION_REQUEST>;
