import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { configureGlobal } from 'fast-check';
import { afterAll } from 'vitest';
import { loadHasher } from '../../src/kernel/core/digest.js';

// Each test file gets a scratch folder of its own, and never touches the user's store.
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'adit-test-')));
process.env.ADIT_TEST_SCRATCH = scratch;
process.env.ADIT_STORE = join(scratch, 'store');
// So that no phrase that a test looks for is wrapped. The width has tests of its own.
process.env.COLUMNS = '400';
// Node would read these at each of its many starts, and no test uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

configureGlobal({ seed: 1729 });
await loadHasher();
