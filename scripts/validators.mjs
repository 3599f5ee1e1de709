// Writes generated/validators.js: the schemas, compiled so that checking a file does not load ajv.
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import { fs } from 'zx';

/** @type {string[]} */
const SCHEMAS = fs
  .readdirSync('schemas')
  .sort()
  .map((/** @type {string} */ file) => file.replace('.schema.json', ''));
const HEADER = '// Written by scripts/validators.mjs.\n';

function validators() {
  const ajv = new Ajv2020({
    schemas: SCHEMAS.map((kind) => fs.readJsonSync(`schemas/${kind}.schema.json`)),
    allErrors: true,
    verbose: true,
    allowUnionTypes: true,
    code: { source: true, esm: true },
  });
  const code = standalone.default(
    ajv,
    Object.fromEntries(SCHEMAS.map((kind, at) => [`check${at}`, `${kind}.schema.json`])),
  );
  // Even as ESM, ajv reaches for its helpers with `require`.
  const helpers = [...new Set([...code.matchAll(/require\("ajv\/dist\/runtime\/(\w+)"\)/g)].map((match) => match[1]))];
  const imports = helpers.map((name) => `import ${name}Helper from 'ajv/dist/runtime/${name}.js';\n`).join('');
  const table = `\nexport const VALIDATORS = { ${SCHEMAS.map((kind, at) => `'${kind}': check${at}`).join(', ')} };\n`;
  return (
    imports +
    (code + table).replace(/require\("ajv\/dist\/runtime\/(\w+)"\)\.default/g, '($1Helper.default ?? $1Helper)')
  );
}

export function generateValidators() {
  const kinds = SCHEMAS.map((kind) => `'${kind}'`).join(' | ');
  const declaration = `export const VALIDATORS: Record<${kinds}, import('../src/catalog/yaml/validate.js').Validator>;\n`;
  fs.outputFileSync('generated/validators.js', HEADER + validators());
  fs.outputFileSync('generated/validators.d.ts', HEADER + declaration);
}
