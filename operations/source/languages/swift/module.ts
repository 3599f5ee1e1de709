import { append, foldersAbove } from '../../../../src/sdk/index.js';

export interface Module {
  readonly name: string;
  /** The Package.swift or Xcode project that declares it. */
  readonly manifest: string;
  /** Whether another project could import it, as it cannot a test or an app. */
  readonly isLibrary: boolean;
  readonly files: readonly string[];
}

/** Gives the code at or under a path. */
export type FilesUnder = (path: string | undefined) => readonly string[];

export function filesUnder(code: readonly string[]): FilesUnder {
  const under = new Map<string | undefined, string[]>();
  for (const path of code) for (const place of [path, ...foldersAbove(path)]) append(under, place, path);
  return (path) => under.get(path) ?? [];
}

/** The target `my-app` is imported as `my_app`. */
export const moduleName = (target: string) => target.replace(/^\d|[^\p{L}\p{N}_]/gu, '_');
