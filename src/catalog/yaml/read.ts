import { VALIDATORS } from '../../../generated/validators.js';
import type { Source } from '../../kernel/core/source.js';
import { decodeText } from '../../kernel/core/text.js';
import { inside } from '../../platform/paths.js';
import { readPlainFile } from '../../platform/read-file.js';
import { parseYaml } from './parse.js';
import { validate } from './validate.js';

export const MAX_BYTES = 256 * 1024;
/** Room for ten thousand entries. */
const MAX_LIST_BYTES = 4 * 1024 * 1024;

export type FileKind = 'config' | 'fixture' | 'repositories' | 'scenario' | 'scene' | 'workload';

/** Reads a YAML file and checks it against `schemas/KIND.schema.json`. An empty file is an empty mapping. */
export function readYaml<T>(path: string, kind: FileKind, frozen?: Uint8Array): Source<T> {
  const shown = inside('.', path) ?? path;
  const parsed = parseYaml(
    shown,
    decodeText(
      frozen ?? readPlainFile(path, shown, kind === 'repositories' ? MAX_LIST_BYTES : MAX_BYTES),
      shown,
    ).replace(/\r\n?/g, '\n'),
  );
  return validate<T>({ ...parsed, value: parsed.value ?? {} }, VALIDATORS[kind]);
}
