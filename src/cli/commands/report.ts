import { dirname, relative, sep } from 'node:path';
import type { Command } from 'commander';
import { typedPath } from '../../app/places/typed-paths.js';
import { makeReport } from '../../app/report/report.js';
import { sharedParameters, usualWorkloads } from '../../app/report/shown.js';
import { namesARun } from '../../app/runs/open.js';
import { counted } from '../../kernel/core/words.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { checkTarget, saveFile } from '../../platform/save-file.js';
import { place } from '../globals.js';
import { EXIT, tell, withProgress } from '../output.js';
import { addParameters, nameTheFlag } from '../parameter-flags.js';
import type { Session } from '../session.js';

interface Flags {
  readonly output: string;
  readonly explorer?: string;
  readonly temporal?: string;
}

/** Relative, so that the two pages can be moved together. */
const addressFrom = (page: string, file: string) =>
  relative(dirname(page), file).split(sep).map(encodeURIComponent).join('/');

export async function addReportFlags(command: Command, session: Session): Promise<void> {
  const { workspace } = session;
  const usual = usualWorkloads(workspace);
  const shared = sharedParameters(usual).filter(([name]) => name !== 'paths');
  const readParameters = addParameters(command, Object.fromEntries(shared), [], workspace.root);
  command
    .argument(
      '[runs or paths...]',
      `Ids, \`last\` or exported folders; or the files and folders for new runs of ${usual.map((it) => it.identity.id).join(', ')}.`,
    )
    .option('-o, --output <file>', 'The HTML file to write.', place('--output'), 'adit-report.html')
    .option('--explorer <file>', 'Link each file to its place in this page of `adit explore`.', place('--explorer'))
    .option('--temporal <host:port>', 'Send the work to a cluster.')
    .action(async (given: string[], { output, explorer, temporal }: Flags) => {
      checkTarget(output);
      const names = given.filter((name) => namesARun(workspace, name));
      const paths = given.flatMap((name) => (names.includes(name) ? [] : typedPath(workspace.root, name)));
      const parameters = { ...readParameters(), ...(paths.length > 0 && { paths }) };
      const { report, html } = await withProgress(() =>
        makeReport(workspace.with({ temporal }), names, parameters, explorer && addressFrom(output, explorer)),
      ).catch(nameTheFlag);
      const { report_id, runs } = report;
      const caveats = [...new Set(runs.flatMap((run) => run.caveats))];
      if (!runs.some(({ completeness }) => isAnswer(completeness))) {
        tell(...caveats.map((line) => `adit: ${line}`));
        session.status = EXIT.noAnswer;
        return;
      }
      saveFile(output, html);
      const incomplete = [...new Set(runs.flatMap((run) => (run.caveats.length > 0 ? run.workload : [])))];
      const cuts = runs.flatMap((run) => run.cuts.map((cut) => `Left out ${cut}.`));
      session.list({
        schema: 'adit.report-file.v1',
        headline: [`Wrote ${output}, from ${counted(runs.length, 'run')}. Open it in a browser.`],
        facts: { report_id, file: output, runs: runs.map(({ run_id }) => run_id), caveats: [...caveats, ...cuts] },
        tables: {},
        notes: [
          ...(incomplete.length > 0 ? [`Incomplete: ${incomplete.join(', ')}. The page says what was left out.`] : []),
          ...cuts,
        ],
      });
    });
}
