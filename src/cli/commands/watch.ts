import type { Command } from 'commander';
import type { Deed } from '../../app/activation/round.js';
import { asError } from '../../app/activation/transitions.js';
import { visible } from '../../kernel/core/words.js';
import type { Listing } from '../../kernel/documents/listing.js';
import { BASIC_FORMATS } from '../../kernel/documents/workload.js';
import { jsonLine } from '../../present/render.js';
import { repeatable } from '../globals.js';
import { EXIT, print, reportError, screenOf } from '../output.js';
import type { Session } from '../session.js';
import { checkFormat } from '../show-run.js';

const EXITS = { answered: EXIT.answer, failed: EXIT.no, no_answer: EXIT.noAnswer, refused: EXIT.noAnswer };

function rethrow(error: unknown): never {
  throw asError(error);
}

export async function addGitCommands(git: Command, session: Session): Promise<void> {
  const { workspace, globals, isForPeople } = session;
  git.hook('preAction', () => checkFormat(globals.format, 'git', BASIC_FORMATS));
  const { ackListing, initListing, pollListing, statusListing } = await import('../../app/activation/listings.js');
  const show = async (listing: Promise<Listing>) => session.list(await listing.catch(rethrow));
  git
    .command('init')
    .description('Start a cursor at HEAD, the index and the watched refs as they are now.')
    .option('--watch-ref <ref>', 'Also watch this branch or tag, which need not exist yet.', repeatable)
    .option('--reset', 'Start afresh, and forget what has happened since the old cursor.')
    .action(({ watchRef = [], reset = false }: { watchRef?: string[]; reset?: boolean }) =>
      show(initListing(workspace, watchRef, reset)),
    );
  git
    .command('poll')
    .description('Show what has happened since the cursor. It stays the same until it is acknowledged.')
    .action(() => show(pollListing(workspace, isForPeople)));
  git
    .command('ack <id>')
    .description('Move the cursor past the pending transition.')
    .action((id: string) => show(ackListing(workspace, id)));
  git
    .command('status')
    .description('Show the cursor, what is pending, and the latest activations.')
    .action(() => show(statusListing(workspace, isForPeople)));
}

export function addWatchFlags(command: Command, session: Session): void {
  const { workspace, globals } = session;
  command.hook('preAction', () => checkFormat(globals.format, 'watch', ['table', 'json']));
  function report(deed: Deed): void {
    const document = { schema: 'adit.watch-line.v1', ...deed };
    print(globals.format === 'json' ? jsonLine(document, screenOf(process.stdout)) : `${visible(deed.text)}\n`);
    session.status = Math.max(session.status, EXITS[deed.outcome ?? 'answered']);
  }
  const complain = (error: unknown) => reportError(asError(error), command.optsWithGlobals().debug === true);
  command.option('--once', 'Deal with what has happened, and end.').action(async ({ once }: { once?: boolean }) => {
    const { watch, watchOnce } = await import('../../app/activation/watch.js');
    await (once ? watchOnce(workspace, report) : watch(workspace, report, complain)).catch(rethrow);
  });
}
