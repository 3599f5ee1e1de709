import { EXTERNAL, type MakeResolver } from '../../resolving/resolver.js';

export const makeResolver: MakeResolver = (_project, code) => {
  const moduleOf = (path: string) => /(?:^|\/)(?:Sources|Tests)\/([^/]+)\//.exec(path)?.[1] ?? '';
  const modules = new Set(code.map(moduleOf));
  return {
    packages: [],
    members: code.map((path) => ({ package: `swift:${moduleOf(path)}`, path, exported: true, implicit: true })),
    resolve({ name }) {
      const module = name.split('.')[0]!;
      return modules.has(module) ? { resolution: 'resolved', target_package: `swift:${module}` } : EXTERNAL;
    },
  };
};
