// A verdict is a claim about one commit and one command. This finds out whether a run can make that claim.

import { Refusal } from '../../../src/sdk/index.js';
import type { GitProvider } from '../../git/index.js';
import type { Corpus } from '../../source/index.js';
import type { Manifest } from '../manifest.js';
import type { Observation, Recipe } from './trials.js';

/** The commit that was tested, which is null where there is none; or why no verdict of the run can be recorded. */
export type Provenance = { readonly commit: string | null } | { readonly obstacle: string };

export async function testedCommit(git: GitProvider, corpus: Corpus, manifestPath: string): Promise<Provenance> {
  const head = await git.resolve('HEAD').catch((error) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
  if (corpus.commit !== null)
    return corpus.commit === head?.commit
      ? { commit: corpus.commit }
      : { obstacle: '--rev is not the commit that is checked out. Check it out to record its verdicts.' };
  if (!head) return { commit: null };
  const changes = await git.pending(head, true);
  const change = changes.find(({ path }) => path !== manifestPath);
  if (change) return { obstacle: `${change.path} is not committed. Commit or ignore it, or pass --rev HEAD.` };
  return { commit: head.commit };
}

/** `before` and `after` are what `testedCommit` gave on either side of the copying. */
export function provenanceOf(manifest: Manifest, recipe: Recipe, before: Provenance, after: Provenance): Provenance {
  if (manifest.command !== undefined && (recipe.command !== manifest.command || recipe.build !== manifest.build))
    return { obstacle: "--command or --build differs from the manifest's. Put it in the manifest." };
  if ('obstacle' in before) return before;
  if ('obstacle' in after) return after;
  if (before.commit !== after.commit) return { obstacle: 'HEAD moved while the files were copied. Run again.' };
  const namesCommit = manifest.commit !== undefined || manifest.mutants.some(({ commit }) => commit !== undefined);
  if (after.commit === null && namesCommit)
    return { obstacle: 'the manifest names a commit, and there is none here. Run it in a checkout.' };
  return after;
}

/** Why an observation cannot be recorded as a verdict. Undefined if it can. */
export function doubtAbout({ observed, loaded }: Observation): string | undefined {
  if (observed === 'timed_out') return 'it timed out.';
  if (observed === 'invalid') return 'it does not build.';
  if (observed === 'survived' && !loaded) return 'nothing shows that its tests load its file.';
  return undefined;
}
