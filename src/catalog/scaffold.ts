import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { AditError, writingTo } from '../kernel/core/errors.js';
import type { Listing } from '../kernel/documents/listing.js';
import { RESERVED_COMMANDS } from '../kernel/documents/workload.js';
import { refuseLinkedWrite } from '../platform/links.js';
import { packageRoot } from '../platform/package-root.js';
import type { Catalog } from './catalog.js';
import { subjectIds } from './suites.js';
import { entriesOf, yamlFilesIn } from './yaml/files.js';

export function checkNewId(catalog: Catalog, id: string): void {
  if (!/^[a-z][a-z0-9-]{0,63}$/.test(id)) {
    throw new AditError(
      `"${id}" cannot name a workload`,
      'Use lower-case letters, digits and hyphens, starting with a letter.',
    );
  }
  if ([...RESERVED_COMMANDS, ...subjectIds(catalog)].includes(id))
    throw new AditError(`the name "${id}" is taken`, 'Choose another.');
}

/** Writes a workload that passes its own scenario, and the schemas that editors complete such files from. */
export function scaffold(catalog: Catalog, id: string): Listing {
  checkNewId(catalog, id);
  const targets = {
    workload: ['workloads', id],
    fixture: ['fixtures', id],
    scenario: [`scenarios/${id}`, 'basic'],
  } as const;
  refuseLinkedWrite(join(catalog.folder, 'schemas'));
  for (const [folder, name] of Object.values(targets)) {
    refuseLinkedWrite(join(catalog.folder, folder));
    const [existing] = yamlFilesIn(join(catalog.folder, folder)).get(name) ?? [];
    if (existing) throw new AditError(`${existing} is there already`, 'Move it away, or choose another name.');
  }

  const write = (path: string, text: string) =>
    writingTo(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: 'wx' });
    });
  const read = (path: string) => readFileSync(join(packageRoot(), path), 'utf8');
  const files = Object.entries(targets).map(([kind, [folder, name]]) => {
    const path = join(catalog.folder, folder, `${name}.yaml`);
    // An id such as "null" or "true" would not read back as text.
    write(path, read(`templates/${kind}.yaml`).replaceAll('NEW_ID', /^(null|true|false)$/.test(id) ? `"${id}"` : id));
    return { kind, file: relative('.', path) };
  });
  const schemas = join(catalog.folder, 'schemas');
  for (const name of [...Object.keys(targets), 'config'].map((kind) => `${kind}.schema.json`)) {
    if (!entriesOf(schemas).includes(name)) write(join(schemas, name), read(`schemas/${name}`));
  }
  return {
    schema: 'adit.scaffold.v1',
    headline: [`Created the workload ${id}.`],
    tables: { files },
    notes: [`Next: \`adit workloads test ${id}\`, and then \`adit ${id}\`.`],
  };
}
