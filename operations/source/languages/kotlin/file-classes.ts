import { append, baseName } from '../../../../src/sdk/index.js';
import type { Fact } from '../../resolving/resolver.js';

function defaultName(path: string): string {
  const stem = baseName(path)
    .replace(/\.kt$/, '')
    .replace(/[^\p{L}\p{N}]/gu, '_')
    .replace(/^\p{N}/u, '_$&');
  return `${stem.replace(/^[a-z]/, (letter) => letter.toUpperCase())}Kt`;
}

/** Java sees the top-level functions of `Util.kt` in a class `UtilKt`, or that of `@file:JvmName`. Gives each one's files. */
export function fileClasses(facts: readonly Fact[]): Map<string, string[]> {
  const stated = new Map(facts.flatMap(({ kind, path, name }) => (kind === 'file_class' ? [[path, name]] : [])));
  const scopes = new Map(
    facts.flatMap(({ kind, path, scope }) => (kind === 'symbol' && path.endsWith('.kt') ? [[path, scope]] : [])),
  );
  const classes = new Map<string, string[]>();
  for (const [path, scope] of scopes) append(classes, `${scope}.${stated.get(path) ?? defaultName(path)}`, path);
  return classes;
}
