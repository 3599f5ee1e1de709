import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORIES } from '../../src/catalog/repositories.schema.js';
import { SCENARIO } from '../../src/catalog/scenario.schema.js';
import { SCENE } from '../../src/catalog/scene.schema.js';
import { ACTIVATION, CURSOR, PROPOSAL, TRANSITION } from '../../src/kernel/documents/kept/activation.schema.js';
import { ADMISSION_REQUEST, SCENE_PACKAGE } from '../../src/kernel/documents/kept/scenes.schema.js';
import { COMMIT, SNAPSHOT, WORKLOAD_REQUEST } from '../../src/kernel/documents/kept/staging.schema.js';
import { RUN } from '../../src/kernel/documents/run.schema.js';
import { WORKLOAD } from '../../src/kernel/documents/workload.schema.js';
import { CONFIG } from '../../src/sdk/config.schema.js';
import { FIXTURE } from '../../src/sdk/fixture.schema.js';

const ROOT = join(import.meta.dirname, '../..');
const DEFINITIONS = {
  'activation.schema.json': ACTIVATION,
  'commit.schema.json': COMMIT,
  'scene.schema.json': SCENE,
  'scene-package.schema.json': SCENE_PACKAGE,
  'admission-request.schema.json': ADMISSION_REQUEST,
  'config.schema.json': CONFIG,
  'fixture.schema.json': FIXTURE,
  'cursor.schema.json': CURSOR,
  'transition.schema.json': TRANSITION,
  'proposal.schema.json': PROPOSAL,
  'repositories.schema.json': REPOSITORIES,
  'run.schema.json': RUN,
  'scenario.schema.json': SCENARIO,
  'snapshot.schema.json': SNAPSHOT,
  'workload-request.schema.json': WORKLOAD_REQUEST,
  'workload.schema.json': WORKLOAD,
};

test('the schemas are those of the definitions; `npm run reference` writes them again', async () => {
  for (const [$id, definition] of Object.entries(DEFINITIONS)) {
    const schema = {
      $schema: 'https://json-schema.org/draft/2020-12/schema',
      $id,
      title: definition.title,
      ...definition,
    };
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../../schemas/${$id}`);
  }
  expect(readdirSync(join(ROOT, 'schemas')).sort()).toEqual(Object.keys(DEFINITIONS).sort());
});

test('typebox is in no bundle, since definitions are imported only as types', () => {
  const bundled = readFileSync(join(ROOT, 'dist/THIRD_PARTY_LICENSES.txt'), 'utf8').match(/(?<=^=== )[^/]+/gm);
  expect(bundled).toContain('commander');
  expect(bundled).not.toContain('typebox');
});

test('the published types import only packages that an install has', () => {
  const { exports, dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const files = new Set(Object.values(exports).flatMap(({ types }) => (types ? join(ROOT, types) : [])));
  const lacking = [];
  for (const file of files) {
    for (const [, target] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()['"]([^'" ]+)['"]/g)) {
      if (target.startsWith('.')) files.add(join(dirname(file), target.replace(/\.js$/, '.d.ts')));
      else if (!target.startsWith('node:') && !Object.hasOwn(dependencies, target))
        lacking.push(`${file} imports ${target}`);
    }
  }
  expect([...files]).toContain(join(ROOT, 'dist/types/src/kernel/documents/run.schema.d.ts'));
  expect(lacking).toEqual([]);
});
