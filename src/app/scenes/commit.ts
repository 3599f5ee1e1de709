// `editor status`, `add` and `commit`.
import { digestJson, withId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import type { AdmissionRequest } from '../../kernel/documents/kept/scenes.schema.js';
import type { Commit } from '../../kernel/documents/kept/staging.schema.js';
import type { Listing } from '../../kernel/documents/listing.js';
import { operationName } from '../../kernel/types/operation.js';
import { keep, kept } from '../kept/kept.js';
import { addedListing, committedListing, statusOf } from '../staging/listings.js';
import type { Workspace } from '../workspace.js';
import { indexOf, SCENES, sceneStage, sourcesIn, sourcesWithDigests, workingScene } from './area.js';

const MOST_SHOWN = 20;

export const groundsOf = ({ grounds }: Commit) => grounds as { package_id: string; request_id: string };

function admissionOperation({ catalog }: Workspace): string {
  const contracts = Object.values(catalog.operations).filter(({ origin }) => origin === 'built-in');
  return operationName(contracts.findLast(({ contract }) => contract.id === 'scene-admit')!.contract);
}

/** A new source has a row for each of its features, which only a program wants. */
export function brief(listing: Listing, isForPeople: boolean): Listing {
  const changes = listing.tables.changes ?? [];
  if (!isForPeople || changes.length <= MOST_SHOWN) return listing;
  const sources = changes.filter(({ kind }) => kind === 'source');
  const note = 'The changes to features are too many to show. --format csv has them.';
  return { ...listing, tables: { changes: sources }, notes: [note, ...(listing.notes ?? [])] };
}

export async function sceneStatus(workspace: Workspace): Promise<Listing> {
  const working = await workingScene(workspace);
  const { sentence, facts, changes } = await statusOf(sceneStage(workspace), working);
  const isEmpty = facts.head === null && (await sourcesIn(working)).length === 0;
  return {
    schema: 'adit.scene-status.v1',
    headline: [sentence],
    facts,
    tables: { changes },
    notes: isEmpty ? ['Start with `adit editor source add FILE --id ID --role ROLE`.'] : [],
  };
}

/** It reads the files once, and checks just the bytes that it then stores. */
export async function addScene(workspace: Workspace): Promise<Listing> {
  const [stage, copy] = [sceneStage(workspace), await workingScene(workspace)];
  const doubt = (await indexOf(copy)).doubt();
  const head = await stage.commitOf((await stage.state()).head);
  const request =
    head && (await kept<AdmissionRequest>(workspace, groundsOf(head).request_id, 'adit.admission-request.v1'));
  await stage.add(copy, { again: request !== undefined && request.operation !== admissionOperation(workspace) });
  return addedListing(stage, doubt ?? 'Next: `adit editor commit -m MESSAGE`.');
}

export async function commitScene(workspace: Workspace, message: string): Promise<Listing> {
  const stage = sceneStage(workspace);
  const commit = await stage.commit(message, async (index, { number, snapshot, changes }, parent) => {
    const sources = await sourcesWithDigests(index);
    if (sources.length === 0)
      throw new AditError('the staged scene has no source', 'Add one with `adit editor source add`.');
    const label = `${SCENES.label}@${number}`;
    const { package_id } = await keep(
      workspace,
      withId('package_id', {
        schema: 'adit.scene-package.v1',
        authority: 'candidate_only',
        label,
        parent: parent ? groundsOf(parent).package_id : null,
        snapshot,
        sources,
        change_set: digestJson(changes),
      }),
    );
    const asked = { scene: label, package: package_id, operation: admissionOperation(workspace) };
    const request = withId('request_id', { schema: 'adit.admission-request.v1', ...asked });
    return { package_id, request_id: (await keep(workspace, request)).request_id };
  });
  const listing = committedListing(stage, commit);
  return {
    ...listing,
    facts: { ...listing.facts, ...groundsOf(commit), authority: 'candidate_only' },
    notes: [`It is a candidate until \`adit scene-admission --scene ${stage.nameOf(commit)}\` accepts it.`],
  };
}
