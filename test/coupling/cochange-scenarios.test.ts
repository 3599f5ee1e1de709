import { test } from 'vitest';
import { expectToQualify } from '../support/qualify.js';

test.each(['cochange-score', 'cochange-select', 'git-resolve', 'cochange'])('%s qualifies', expectToQualify);
