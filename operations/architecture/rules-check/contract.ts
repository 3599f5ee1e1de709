import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { CORPUS_PARAMETERS, CORPUS_PORTS, FACTS, IMPORTS, MEMBERS, PARSED } from '../../source/index.js';
import { RENAMES, RULES } from '../relations.js';

export const VIOLATIONS = defineRelation({
  id: 'adit.rules.violations',
  revision: 1,
  columns: {
    rule: { type: 'text', doc: 'Its id.' },
    path: { type: 'path' },
    line: { type: 'int' },
    target: { type: 'path', doc: "The file that is imported, a package's folder, or the name under not_to_packages." },
    name: { type: 'text', doc: 'The import, as it is written.' },
    target_package: { type: 'text', nullable: true, doc: 'The package here that it means, if no one file.' },
    on_cycle: { type: 'bool', doc: 'Whether the rule is one against cycles.' },
    cycle: { type: 'int', nullable: true, doc: "The same for a rule's imports that have the same shortest cycle." },
    cycle_files: { type: 'int', nullable: true, doc: 'The files on that cycle, if it was traced.' },
    chain: { type: 'text', nullable: true, doc: 'That cycle, from this file, less the folder that its files share.' },
    because: { type: 'text', nullable: true, doc: "The rule's reason." },
    problem: { type: 'text', doc: 'All this in a sentence.' },
  },
  key: ['rule', 'path', 'line', 'target'],
  // One tangle can have hundreds of imports, which would bury the others.
  order: [{ column: 'on_cycle' }, { column: 'rule' }, { column: 'cycle' }],
});

export const UNCHECKED = defineRelation({
  id: 'adit.rules.unchecked',
  revision: 1,
  columns: {
    rule: { type: 'text' },
    path: { type: 'path' },
    line: { type: 'int', nullable: true, doc: 'Of an import. Null for a whole file.' },
    name: { type: 'text', nullable: true },
    why: { type: 'text' },
  },
  key: [],
  order: [{ column: 'rule' }, { column: 'path' }, { column: 'line' }],
});

export const UNMATCHED = defineRelation({
  id: 'adit.rules.unmatched',
  revision: 1,
  columns: {
    rule: { type: 'text' },
    key: { type: 'text', doc: 'from, not_to or acyclic.' },
    glob: { type: 'text', doc: 'One that matches no file; or the whole list, if its "!" entries leave none.' },
  },
  key: ['rule', 'key', 'glob'],
});

const TALLIES = defineRelation({
  id: 'adit.rules.tallies',
  revision: 1,
  columns: {
    rule: { type: 'text' },
    files: { type: 'int', doc: 'Of code, that it holds.' },
    violations: { type: 'int', doc: 'This and the rest count its rows in the output of the same name.' },
    old: { type: 'int' },
    unchecked: { type: 'int' },
  },
  key: ['rule'],
});

const RECEIPT = defineRecord({
  id: 'adit.rules.receipt',
  revision: 1,
  fields: {
    rules: { type: 'int' },
    broken: { type: 'int', doc: 'The rules with a violation.' },
    files: { type: 'int', doc: 'Of code, that some rule holds.' },
    has_cycle: { type: 'bool', doc: 'Whether a violation lies on a cycle.' },
  },
});

const { files } = CORPUS_PORTS;

export default defineOperation({
  id: 'rules-check',
  revision: 1,
  summary: 'Find the imports that break a rule, and tell those that are new from those that did so before a change.',
  family: 'relational',
  kind: 'traverse',
  execution: 'pure_projection',
  inputs: {
    rules: RULES,
    files,
    parsed: PARSED,
    facts: FACTS,
    imports: IMPORTS,
    members: MEMBERS,
    old_files: files,
    old_facts: FACTS,
    old_imports: IMPORTS,
    old_members: MEMBERS,
    renames: RENAMES,
  },
  outputs: {
    violations: VIOLATIONS,
    old: VIOLATIONS,
    unchecked: UNCHECKED,
    unmatched: UNMATCHED,
    rules: TALLIES,
    receipt: RECEIPT,
  },
  parameters: {
    paths: { ...CORPUS_PARAMETERS.paths, doc: 'Only the imports in these files and folders. Default: all.' },
  },
});
