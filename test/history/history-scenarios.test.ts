import { test } from 'vitest';
import { expectToQualify } from '../support/qualify.js';

test.each(['file-lineage', 'git-first-parent-extract', 'git-history', 'git-renames', 'git-pending'])(
  '%s qualifies',
  expectToQualify,
);
