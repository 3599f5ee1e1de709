import Type from 'typebox';
import { list, mapping, optional, orNull, text } from '../kernel/documents/builders.schema.js';
import type { TypeOf } from '../kernel/documents/definition.js';
import { SCENE_ID, SCENE_ROLES, SCENE_SIZE } from '../sdk/scenes.js';

const source = mapping({
  id: Type.String({
    pattern: SCENE_ID.source,
    description: 'An id is up to 96 letters, digits, dots, hyphens and underscores.',
  }),
  role: Type.Enum([...SCENE_ROLES]),
  path: text("A GeoJSON file, from the workspace's root."),
});

export const SCENE = mapping(
  { sources: optional(orNull(list(source, { maxItems: SCENE_SIZE.sources }))) },
  { title: 'The sources of a scene: .adit/scene.yaml' },
);

export type SceneFile = TypeOf<typeof SCENE>;
export type SceneEntry = TypeOf<typeof source>;
