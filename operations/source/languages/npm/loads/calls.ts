// The rules that match a call which may load something.

const named = (kind: string, regex: string) => ({ all: [{ kind }, { regex: `^(${regex})$` }] });
const member = (object: object, property: string) => ({
  all: [
    { kind: 'member_expression' },
    { has: { field: 'property', ...named('property_identifier', property) } },
    { has: { field: 'object', ...object } },
  ],
});
const called = (callee: object) => ({ kind: 'call_expression', has: { field: 'function', ...callee } });
const REQUIRE = named('identifier', '[a-zA-Z_]*[rR]equire');

export const IMPORT_CALL = called({ any: [{ kind: 'import' }, named('identifier', 'require')] });

/** To compile all these rules costs more than to parse most files, so each is used only on a text that has its sign. */
export const RARER_CALLS: readonly [sign: RegExp, rule: object][] = [
  [
    /new (URL|Worker|SharedWorker)\(/,
    { kind: 'new_expression', has: { field: 'constructor', ...named('identifier', 'URL|Worker|SharedWorker') } },
  ],
  [/createRequire\(/, called({ any: [REQUIRE, called(named('identifier', 'createRequire'))] })],
  [/[rR]equire\.(resolve|context)/, called(member(REQUIRE, 'resolve|context'))],
  [
    /import\.meta\.(resolve|glob|webpack)/,
    called(member({ kind: 'meta_property' }, 'resolve|glob|globEager|webpackContext')),
  ],
  [
    /\b(jest|vi)\.(mock|doMock|unstable_|require|import)/,
    called(member(named('identifier', 'jest|vi'), 'mock|doMock|unstable_mockModule|(require|import)(Actual|Mock)')),
  ],
  [
    /\b(module\.require|fork|importScripts)\(/,
    called({
      any: [named('identifier', 'fork|importScripts'), member({ kind: 'identifier' }, 'require|fork|importScripts')],
    }),
  ],
];
