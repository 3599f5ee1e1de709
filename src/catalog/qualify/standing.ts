import { type Digest, digestJson } from '../../kernel/core/digest.js';
import { own } from '../../kernel/core/json.js';
import { counted } from '../../kernel/core/words.js';
import type { Qualification, Standing } from '../../kernel/documents/scenario.js';
import { bindingOf, isRequired, type Suite } from './suite.js';

const MOST_NAMED = 3;

function some(items: readonly string[]): string {
  return (
    items.slice(0, MOST_NAMED).join(', ') + (items.length > MOST_NAMED ? `, and ${items.length - MOST_NAMED} more` : '')
  );
}

function changesSince(tested: Readonly<Record<string, Digest>>, now: Readonly<Record<string, Digest>>): string {
  const changes = Object.keys({ ...tested, ...now }).flatMap((part) => {
    const [was, is] = [own(tested, part), own(now, part)];
    return was === is ? [] : [`${part} ${!was ? 'is new' : !is ? 'is gone' : 'changed'}`];
  });
  return `since the last test, ${some(changes)}`;
}

function fromTest({ verdict, scenarios }: Qualification): Standing {
  const required = scenarios.filter((scenario) => scenario.required);
  const names = some(required.filter((scenario) => scenario.verdict === verdict).map(({ name }) => name));
  if (verdict === 'EQUAL')
    return { state: 'qualified', why: `${counted(required.length, 'required scenario')} passed here` };
  return verdict === 'DIFFERENT'
    ? { state: 'failing', why: `differs in ${names}` }
    : { state: 'inconclusive', why: `inconclusive in ${names}` };
}

/** Only a test of exactly what is there now counts. `tests` are newest first. */
export function standing(
  suite: Suite,
  tests: readonly Qualification[],
  place: { builtIn: boolean; catalog: string },
): Standing {
  const binding = bindingOf(suite);
  const id = digestJson(binding);
  const exact = tests.find(({ binding_id }) => binding_id === id);
  if (!suite.cases.some(isRequired))
    return { state: 'no_scenarios', why: `no required scenario is in scenarios/${suite.id}/` };
  if (exact && !(place.builtIn && exact.verdict === 'INCONCLUSIVE')) return { ...fromTest(exact), test: exact };
  if (place.builtIn)
    return { state: 'qualified', why: `by the release${exact ? `; a local test was ${fromTest(exact).why}` : ''}` };
  const earlier = tests.find(({ catalog }) => catalog === place.catalog);
  return earlier
    ? { state: 'stale', why: changesSince(earlier.binding, binding) }
    : { state: 'untested', why: 'it has not been tested with this store' };
}
