import { test } from 'vitest';
import { expectToQualify } from '../support/qualify.js';

test.each(['prediction-backtest', 'impact-rank', 'omission-check', 'backtest', 'check'])(
  '%s qualifies',
  expectToQualify,
);
