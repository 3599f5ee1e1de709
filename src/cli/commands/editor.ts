import { type Command, InvalidArgumentError } from 'commander';
import { sceneStage, workingScene } from '../../app/scenes/area.js';
import { addScene, brief, commitScene, sceneStatus } from '../../app/scenes/commit.js';
import { addSource, generateTerrain } from '../../app/scenes/sources.js';
import { diffListing, logListing } from '../../app/staging/listings.js';
import type { Listing } from '../../kernel/documents/listing.js';
import { BASIC_FORMATS } from '../../kernel/documents/workload.js';
import { SCENE_ROLES, type TerrainRecipe } from '../../sdk/scenes.js';
import type { Session } from '../session.js';
import { checkFormat } from '../show-run.js';

const wholeFrom = (least: number, most: number) => (typed: string) => {
  if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

function boundsIn(typed: string): TerrainRecipe['bounds_e6'] {
  const numbers = typed.split(',').map((part) => (part.trim() ? Math.round(Number(part) * 1e6) + 0 : Number.NaN));
  const [west = 0, south = 0, east = 0, north = 0] = numbers;
  const isInRange = numbers.length === 4 && numbers.every((it, at) => Math.abs(it) <= (at % 2 ? 90e6 : 180e6));
  if (isInRange && west !== east && south < north) return [west, south, east, north];
  throw new InvalidArgumentError('Give WEST,SOUTH,EAST,NORTH in degrees, such as -1,50,1,52.');
}

export function addEditorCommands(editor: Command, session: Session): void {
  const { workspace, globals, isForPeople } = session;
  editor.hook('preAction', () => checkFormat(globals.format, 'editor', BASIC_FORMATS));
  const show = (listing: Listing) => session.list(brief(listing, isForPeople));
  editor
    .command('source')
    .description("Choose the scene's files.")
    .command('add <file>')
    .description('Check a GeoJSON file, and list it in .adit/scene.yaml. It is not copied.')
    .requiredOption('--id <id>', 'Its name in the scene.')
    .requiredOption('--role <role>', `Its layer: ${SCENE_ROLES.join(', ')}.`)
    .action(async (file: string, { id, role }: { id: string; role: string }) =>
      show(await addSource(workspace, file, id, role)),
    );
  editor
    .command('generate')
    .description('Write a source to work from.')
    .command('terrain [file]')
    .description('Sketch landforms as terrain_control features, which never become height. Default file: ID.geojson.')
    .requiredOption('--seed <n>', 'The same seed gives the same file.', wholeFrom(0, Number.MAX_SAFE_INTEGER))
    .option('--id <id>', 'Its name in the scene.', 'terrain-controls')
    .option('--count <n>', 'How many landforms.', wholeFrom(1, 256), 12)
    .option(
      '--bounds <w,s,e,n>',
      "In degrees. Default: the other sources' bounds, or one degree around 0, 0.",
      boundsIn,
    )
    .action(
      async (
        file: string | undefined,
        { bounds, ...rest }: { seed: number; count: number; id: string; bounds?: TerrainRecipe['bounds_e6'] },
      ) => show(await generateTerrain(workspace, file, { ...rest, bounds_e6: bounds })),
    );
  editor
    .command('status')
    .description('Show what is committed, what is staged, and what is not.')
    .action(async () => show(await sceneStatus(workspace)));
  editor
    .command('diff')
    .description('Show the edits that are not staged, by source and by feature.')
    .option('--staged', 'Show what is staged, against what was last committed.')
    .action(async ({ staged }: { staged?: boolean }) => {
      const working = staged ? undefined : await workingScene(workspace);
      show(await diffListing(sceneStage(workspace), working, { hasPatch: false }));
    });
  editor
    .command('add')
    .description('Check all the sources, and stage a frozen copy of them.')
    .action(async () => show(await addScene(workspace)));
  editor
    .command('commit')
    .description('Make the staged copy SCENE@n, and request its admission.')
    .requiredOption('-m, --message <text>', 'What changed, and why.')
    .action(async ({ message }: { message: string }) => show(await commitScene(workspace, message)));
  editor
    .command('log')
    .description('List the commits, and verify their chain.')
    .action(async () => show(await logListing(sceneStage(workspace), false)));
}
