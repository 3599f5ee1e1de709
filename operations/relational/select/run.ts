import { collect, Frame, mapValues, own, type Run, withDictionary } from '../../../src/sdk/index.js';
import { eachToPolars, frameOf } from '../common.js';
import type contract from './contract.js';
import { derivedColumn } from './derive.js';

export const run: Run<typeof contract> = async ({ inputs: { rows }, parameters, outputTypes }) => {
  const all = { ...rows.columns };
  for (const derivation of parameters.derive) all[derivation.name] = derivedColumn(derivation, all, rows.length);
  const kept = parameters.columns ?? Object.keys(all);
  const columns = Object.fromEntries(kept.map((name) => [own(parameters.rename, name) ?? name, all[name]!]));
  if (!parameters.distinct) return { outputs: { rows: new Frame(outputTypes.rows, columns) } };
  const ranked = mapValues(columns, withDictionary);
  const distinct = await collect(eachToPolars(ranked).unique());
  return { outputs: { rows: frameOf(outputTypes.rows, distinct, (name) => ranked[name]!.dictionary) } };
};
