import { runShapeProblem } from '../../catalog/yaml/run-shape.js';
import { retainedEvidence } from '../../evidence/audit/evidence.js';
import { type Problem, verifyEvidence } from '../../evidence/audit/verify.js';
import type { StoreArchive } from '../../evidence/frontier/archive.js';
import { compareFrontiers } from '../../evidence/frontier/compare.js';
import { deriveFrontier } from '../../evidence/frontier/derive.js';
import { schedule } from '../../evidence/frontier/schedule.js';
import { buildSurface } from '../../evidence/frontier/surface.js';
import { hasOwnId, shortId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import {
  type Decision,
  type Excerpts,
  type Frontier,
  type FrontierDocument,
  ID_MEMBERS,
  idOf,
  type StoredDocument,
} from '../../kernel/documents/frontier.js';
import type { Store } from '../../store/store.js';
import type { Verification } from '../api.js';

/** Recomputes a document, and all that it rests on. That follows every citation, since they are derived anew. */
async function recompute(document: FrontierDocument, archive: StoreArchive, problems: Problem[]): Promise<void> {
  const beneath = async <T extends FrontierDocument>(id: string, schema: T['schema']) => {
    const found = await archive.document<T>(id, schema);
    await recompute(found, archive, problems);
    return found;
  };
  const frontier = (id: string) => beneath<Frontier>(id, 'adit.frontier.v1');
  const again = async () => {
    switch (document.schema) {
      case 'adit.frontier.v1':
        return deriveFrontier(await archive.run(document.attention), document, archive);
      case 'adit.scheduling-decision.v1':
        return schedule(await frontier(document.frontier_id), document);
      case 'adit.frontier-delta.v1':
        return compareFrontiers(await frontier(document.source), await frontier(document.target));
      case 'adit.reasoning-surface.v1': {
        const decision = await beneath<Decision>(document.decision_id, 'adit.scheduling-decision.v1');
        const excerpts = await archive.document<Excerpts>(document.excerpts_id, 'adit.surface-excerpts.v1');
        return buildSurface(
          await archive.document<Frontier>(decision.frontier_id, 'adit.frontier.v1'),
          decision,
          excerpts,
          document.max_bytes,
          archive,
        );
      }
      default:
        return document;
    }
  };
  if (!sameJson(await again(), document))
    problems.push({ file: document.schema, problem: 'is not what its sources give' });
}

export async function verifyDocument(
  store: Store,
  archive: StoreArchive,
  document: StoredDocument,
): Promise<Verification> {
  const problems: Problem[] = [];
  const file = document.schema;
  let files = 1;
  try {
    if (hasOwnId(ID_MEMBERS[file], document)) await recompute(document as FrontierDocument, archive, problems);
    else problems.push({ file, problem: 'has an id that is not its digest' });
  } catch (error) {
    if (!(error instanceof AditError || error instanceof TypeError)) throw error;
    problems.push({ file, problem: `cannot be recomputed: ${error.message}` });
  }
  for (const id of archive.runs.keys()) {
    const checked = await verifyEvidence(await retainedEvidence(store, id), runShapeProblem);
    problems.push(...checked.problems.map((it) => ({ ...it, file: `run ${shortId(id)}: ${it.file}` })));
    files += checked.files;
  }
  const verdict = problems.length > 0 ? 'failed' : 'verified';
  return {
    schema: 'adit.verification.v1',
    run_id: null,
    document_id: String(idOf(document)),
    verdict,
    replayed: false,
    files,
    problems,
  };
}
