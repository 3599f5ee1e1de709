import type { Run } from '../../../src/sdk/index.js';
import { fullName } from '../../source/index.js';
import type contract from './contract.js';

const UNRELATED = { related_path: null, related_line: null };

export const run: Run<typeof contract> = ({ inputs }) => {
  const breaks = inputs.violations.rows().map(({ rule, path, line, target, problem }) => {
    return { rule, level: 'error', path, line, subject: target, message: problem, ...UNRELATED };
  });
  const omissions = inputs.warnings.rows().map((it) => ({
    rule: 'likely-omission',
    level: 'warning',
    path: it.review_path,
    line: it.review_line,
    subject: it.path,
    message: `${it.path} may need a change too: it ${it.reason}.`,
    related_path: it.path,
    related_line: it.line,
  }));
  const functions = inputs.functions.rows().map((it) => {
    const { path, line, complexity, complexity_before: before } = it;
    const subject = fullName(it);
    const message =
      before === null
        ? `${subject} is new, and has a complexity of ${complexity}.`
        : `The complexity of ${subject} rises from ${before} to ${complexity}.`;
    return { rule: 'more-complex', level: 'note', path, line, subject, message, ...UNRELATED };
  });
  return { outputs: { findings: [...breaks, ...omissions, ...functions].map((it, at) => ({ ...it, rank: at + 1 })) } };
};
