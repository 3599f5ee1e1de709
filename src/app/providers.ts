import { type GitOptions, openRepository } from '../../operations/git/tool/repository.js';
import { sandboxProvider } from '../../operations/mutants/sandbox/provider.js';
import { type Reading, sourceProvider } from '../../operations/source/reading/provider.js';

/** What reads one repository for the length of one run. Each node gets providers that stop with its signal. */
export function openProviders(options: GitOptions) {
  const open = openRepository(options);
  return (signal: AbortSignal) => {
    const git = open(signal);
    const reading: Reading = (object_format, use) => git.reading({ object_format, shallow_boundary: [] }, use);
    return {
      git,
      source: sourceProvider(options, reading, signal),
      sandbox: sandboxProvider(options, reading, signal),
    };
  };
}
