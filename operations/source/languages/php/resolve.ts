import { append } from '../../../../src/sdk/index.js';
import { EXTERNAL, type MakeResolver, oneOf } from '../../resolving/resolver.js';

export const makeResolver: MakeResolver = (_project, _code, facts) => {
  const classes = new Map<string, string[]>();
  for (const { kind, scope, name, path } of facts)
    if (kind === 'class') append(classes, scope ? `${scope}\\${name}` : name, path);
  return { packages: [], resolve: ({ name }) => oneOf(classes.get(name.replace(/^\\/, '')) ?? []) ?? EXTERNAL };
};
