import { baseName } from '../../../../src/sdk/index.js';
import type { Project } from '../../resolving/project.js';

/** From the name of a file to that of the header which a common tool makes of it. */
const MADE_FROM: readonly [RegExp, string][] = [
  [/(\.h\w*)[.-]?(in|cmake|cmakein|cmake\.in|meson|generic|template)$/, '$1'],
  [/\.in(\.h\w*)$/, '$1'],
  [/\.proto$/, '.pb.h'],
  [/\.proto$/, '.grpc.pb.h'],
  [/\.fbs$/, '_generated.h'],
  [/\.y$/, '.tab.h'],
  [/^(.*)\.ui$/, 'ui_$1.h'],
];

/** The base names of the headers that a build writes. */
export function generatedNames(project: Project, declared: readonly string[]): Set<string> {
  const names = new Set(declared);
  for (const path of project.files.keys()) {
    const name = baseName(path);
    for (const [source, made] of MADE_FROM) if (source.test(name)) names.add(name.replace(source, made));
  }
  return names;
}
