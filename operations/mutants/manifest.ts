import {
  checkValue,
  folderOf,
  joinPath,
  listOf,
  normalizePath,
  type Pointer,
  type RecordOf,
  ValueError,
  type ValueOf,
  type ValueType,
} from '../../src/sdk/index.js';
import type { TEXT_FILE } from '../source/index.js';
import { JsonFile } from '../source/index.js';

const MAX_MUTANTS = 10_000;
const TEXT = { type: 'text' } as const;
const COUNT = { type: 'int', min: 0 } as const;
const fold = (key: string) => key.toLowerCase().replace(/[-_ ]/g, '');

/** An object whose keys may be in any letter case, and may have others beside them. */
export class Members {
  readonly #value: Readonly<Record<string, unknown>>;
  readonly #at: Pointer;

  constructor(value: unknown, at: Pointer) {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      throw new ValueError(at, 'expected an object in { }');
    this.#value = value as Record<string, unknown>;
    this.#at = at;
  }

  /** With the key as it is written, or would be. */
  pointer(name: string): Pointer {
    return [...this.#at, Object.keys(this.#value).find((key) => fold(key) === fold(name)) ?? name];
  }

  raw(name: string): unknown {
    return this.#value[this.pointer(name).at(-1)!] ?? undefined;
  }

  object(name: string): Members | undefined {
    return this.raw(name) === undefined ? undefined : new Members(this.raw(name), this.pointer(name));
  }

  optional<const T extends ValueType>(name: string, type: T): ValueOf<T> | undefined {
    const value = this.raw(name);
    const isQuotedNumber = type.type === 'int' && typeof value === 'string' && /^\s*\d+\s*$/.test(value);
    const plain = isQuotedNumber
      ? Number(value)
      : type.type === 'choice' && typeof value === 'string'
        ? value.trim()
        : value;
    return value === undefined ? undefined : (checkValue(type, plain, this.pointer(name)) as ValueOf<T>);
  }

  required<const T extends ValueType>(name: string, type: T): ValueOf<T> {
    const value = this.optional(name, type);
    if (value === undefined || value === '')
      throw new ValueError(this.pointer(name), 'this is missing or empty', 'Add it.');
    return value;
  }
}

/** A path is from the repository's root or, if nothing is there, from the manifest's folder. */
export function readManifest(file: RecordOf<typeof TEXT_FILE>, exists: (path: string) => boolean) {
  const json = new JsonFile(file);
  const place = (written: string) => {
    const paths = [written, written.trim().replaceAll('\\', '/')].map((it) => normalizePath(it));
    return [...paths, joinPath(folderOf(file.name), paths[1]!) ?? ''].find(exists) ?? paths[0]!;
  };
  return json.located(() => {
    const root = new Members(json.value, []);
    const entries = root.raw('mutants');
    if (!Array.isArray(entries))
      throw new ValueError(root.pointer('mutants'), 'expected a list of mutants', 'Write "mutants": [ … ].');
    if (entries.length > MAX_MUTANTS)
      throw new ValueError(root.pointer('mutants'), 'there are more than 10,000 mutants', 'Split the manifest.');
    const [verified, summary] = [root.object('verified'), root.object('summary')];
    const mutants = entries.map((entry, position) => {
      const members = new Members(entry, [...root.pointer('mutants'), position]);
      const tests = checkValue(
        { type: 'list', of: TEXT },
        listOf(members.raw('caught_by')),
        members.pointer('caught_by'),
      );
      return {
        members,
        position,
        id: String(members.required('id', { type: 'scalar' })),
        file: place(members.required('file', TEXT)),
        line: members.optional('line', COUNT),
        anchor: members.required('anchor', TEXT),
        replacement: members.optional('replacement', TEXT),
        mutation: members.optional('mutation', TEXT) ?? '',
        verdict: members.optional('verdict', { type: 'choice', of: ['caught', 'survived'] }),
        commit: members.optional('verified_commit', TEXT)?.trim() || undefined,
        caught_by: (tests as string[]).map(place),
      };
    });
    const [commit, command, build] = ['commit', 'command', 'build'].map(
      (name) => verified?.optional(name, TEXT)?.trim() || undefined,
    );
    const stated =
      summary &&
      (['total', 'caught', 'survived'] as const).map((name) => [name, summary.optional(name, COUNT)] as const);
    return { json, mutants, verified, summary, stated, commit, command, build };
  });
}

export type Manifest = ReturnType<typeof readManifest>;
export type Mutant = Manifest['mutants'][number];

export function tallyOf(verdicts: readonly (string | undefined)[]) {
  const count = (wanted: string) => verdicts.filter((verdict) => verdict === wanted).length;
  return { total: verdicts.length, caught: count('caught'), survived: count('survived') };
}
