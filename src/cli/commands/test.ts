import { testStaged } from '../../app/admission/admit.js';
import { testCatalog } from '../../app/workloads/test-catalog.js';
import { overallVerdict } from '../../kernel/documents/delta.js';
import { checkTarget, saveFile } from '../../platform/save-file.js';
import { testLines } from '../../present/deltas/test-lines.js';
import { junit } from '../../present/formats/junit.js';
import { EXIT, withProgress } from '../output.js';
import type { Session } from '../session.js';
import { showDeltas } from '../show-deltas.js';

const EXITS = { EQUAL: EXIT.answer, DIFFERENT: EXIT.no, INCONCLUSIVE: EXIT.noAnswer };

export async function test(
  session: Session,
  id: string | undefined,
  flags: { verbose: number; junit?: string; allowExec?: boolean; staged?: boolean },
): Promise<void> {
  if (flags.junit !== undefined) checkTarget(flags.junit);
  const subjects = await withProgress(() =>
    (flags.staged ? testStaged : testCatalog)(session.workspace, id, flags.allowExec),
  );
  const verdict = overallVerdict(subjects.map((subject) => subject.verdict));
  const rows = subjects.flatMap(({ subject, scenarios }) =>
    scenarios.map(({ deltas: _, ...scenario }) => ({ subject, ...scenario })),
  );
  showDeltas(session, { schema: 'adit.test-report.v1', verdict, subjects }, testLines(subjects, flags.verbose), rows);
  if (flags.junit !== undefined) saveFile(flags.junit, junit(subjects));
  session.status = EXITS[verdict];
}
