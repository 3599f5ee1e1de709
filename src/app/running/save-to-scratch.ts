// Where agents that work in a repository look for one another's findings.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { shortId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { canonicalJson, type JsonObject } from '../../kernel/core/json.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import { refuseLinkedWrite } from '../../platform/links.js';
import { saveNewFile } from '../../platform/save-file.js';
import { caveats } from '../../present/answer/caveats.js';

const isBareRepository = (root: string) => ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(root, name)));

/** Saves one of a run's records, and says what was done. */
export function saveToScratch(run: RunDocument, output: string, name: string, root: string): string {
  const record = (run.outputs[output] ?? {}) as JsonObject;
  if (Object.keys(record).length === 0) return `There is no ${output}, so nothing was saved.`;
  if (isBareRepository(root))
    throw new AditError(`a bare repository has no work tree to save the ${output} in`, 'Use --format json.');
  const route = `.agents/scratch/${name}/${shortId(run.run_id)}/${name}.json`;
  const lacking = caveats(run, output);
  // The file is read without its run, and must not look more complete than that.
  const saved = JSON.parse(canonicalJson({ ...record, ...(lacking.length > 0 && { caveats: lacking }) }));
  refuseLinkedWrite(join(root, route), root);
  const isNew = saveNewFile(join(root, route), `${JSON.stringify(saved, null, 2)}\n`);
  return isNew ? `Saved ${route}.` : `${route} is already saved.`;
}
