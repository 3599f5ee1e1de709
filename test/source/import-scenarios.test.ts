import { test } from 'vitest';
import { expectToQualify } from '../support/qualify.js';

test.each(['imports-resolve', 'imports'])('%s qualifies', expectToQualify);
