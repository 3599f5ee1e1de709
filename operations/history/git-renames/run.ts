import type { Run } from '../../../src/sdk/index.js';
import { findMoves } from '../lineage/moves.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs, providers: { git } }) =>
  findMoves(git, inputs, await git.history(inputs.source, 'commits'), inputs);
