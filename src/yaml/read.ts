import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { VALIDATORS } from '../../generated/validators.js';
import { AditError, systemCode } from '../core/errors.js';
import type { Source } from '../core/source.js';
import { parseYaml } from './parse.js';
import { validate } from './validate.js';

const MAX_BYTES = 256 * 1024;

export type FileKind = Exclude<keyof typeof VALIDATORS, 'run'>;

function readBytes(path: string, shown: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new AditError(`${shown} is not a plain file`, 'Replace it with a YAML file.');
    if (stats.size > MAX_BYTES) throw new AditError(`${shown} is larger than the limit of 256 KiB`, 'Split it up.');
    return readFileSync(path);
  } catch (error) {
    if (!systemCode(error)) throw error;
    throw new AditError(`${shown} cannot be read (${systemCode(error)})`, 'Check the path and its permissions.');
  }
}

/** UTF-8, or UTF-16 as Windows tools save it, with any kind of line end. */
function decode(bytes: Buffer, shown: string): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  if (encoding === 'utf-8' && (!isUtf8(bytes) || bytes.includes(0))) {
    const lines = bytes.toString('latin1').split('\n');
    const line = lines.findIndex((text) => text.includes('\0') || !isUtf8(Buffer.from(text, 'latin1')));
    throw new AditError(`${shown}:${line + 1}:1: this line is not UTF-8 text`, 'Save the file as UTF-8.');
  }
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

/** Reads a YAML file and checks it against `schemas/KIND.schema.json`. An empty file is an empty mapping. */
export function readYaml<T>(path: string, kind: FileKind): Source<T> {
  const fromHere = relative('.', path);
  const shown = fromHere.startsWith('..') || isAbsolute(fromHere) ? path : fromHere;
  const parsed = parseYaml(shown, decode(readBytes(path, shown), shown));
  return validate<T>({ ...parsed, value: parsed.value ?? {} }, VALIDATORS[kind]);
}
