// Which files a runner is given. The role "test" also covers what tests use: helpers, fixtures and snapshots.
import { append, baseName, readable } from '../../../src/sdk/index.js';
import { isCode } from '../../source/index.js';

const DATA_FOLDER =
  /(^|\/)(_{0,2}(fixtures?|snapshots?|mocks)(__|-\w+)?|test[-_]?data|src\/main|src\/\w+\/resources)\//i;
const HELPER_FOLDER = /(^|\/)_{0,2}(support|helpers?|utils?|common|stubs?|mocks?|setup|benchmarks?|benches)_{0,2}\//i;
const TEST_FOLDER = /(^|\/)([Tt]ests?|__tests__|[Ss]pec|e2e|t|[^/]+Tests)\//;
const SCRIPT = /\.(sh|bash|bats|t|feature|robot|phpt|ps1)$/;
/** Data that a project's own runner takes by its number. */
const NUMBERED = /^test\d+$/;

/** As in `a.test.ts`, `a_test.go`, `ATest.java` and `t0001-a.sh`. */
const SURE_NAME = /([._-](test|spec|cy|e2e|unittest)|[A-Za-z\d](Tests?|Spec|Suite)|[a-z\d]IT)\.\w+$|^t\d+-|^test\d+$/;
/** As in `test_a.py` and `a_tests.rs`, unless other tests import it. */
const LIKELY_NAME = /^(test|spec)_|^tests\.py$|[._-](test|spec)s\.\w+$/;
/** As in `TestA.java` and `test-a.js`. Where tests are named otherwise, these are their helpers. */
const DOUBTFUL_NAME = /^(test-|Test[A-Z]|tests?\.)/;
const HELPER_NAME =
  /(^|[-_.])(conftest|init|helpers?|utils?|setup|config|common|support|bootstrap|fixtures?|macros|mod|main)_{0,2}\.\w+$|(Helpers?|Utils?|TestCase|Base)\.\w+$/;
const NEVER = /\.(h|hpp|d\.ts)$|^Abstract[A-Z]|^(test|spec)_(helper\.|helpers\.(?!py))|(?<!_test)\.go$/;
/** Their runners go by names alone. */
const NEEDS_NAME = /\.(py|java|kt|scala|cs)$/;

/** What uses a file. */
interface Users {
  /** Whether another test, or a helper, imports it. */
  byTests(path: string): boolean;
  bySource(path: string): boolean;
}

/** How the files of one folder of tests are named. */
function customOf(paths: readonly string[], isTestFolder: boolean) {
  const count = (...patterns: RegExp[]) =>
    paths.filter((path) => patterns.some((it) => it.test(baseName(path)))).length;
  const [clear, doubtful] = [count(SURE_NAME, LIKELY_NAME), count(DOUBTFUL_NAME)];
  return { takesDoubtful: doubtful >= clear, takesAnyName: isTestFolder && 4 * (clear + doubtful) < paths.length };
}

function isTest(path: string, custom: ReturnType<typeof customOf>, users: Users): boolean {
  const name = baseName(path);
  if (NEVER.test(name)) return false;
  // A class such as `ConnectionSpec` is only named like a test.
  if (SURE_NAME.test(name)) return !/[^._-]Spec\.\w+$/.test(name) || TEST_FOLDER.test(path) || !users.bySource(path);
  const isHelper = HELPER_NAME.test(name) || HELPER_FOLDER.test(path);
  // Cargo runs every file under `tests/`, and one of them may declare the others as its modules.
  if (name.endsWith('.rs'))
    return LIKELY_NAME.test(name) || name === 'tests.rs' || (!isHelper && /(^|\/)tests\//.test(path));
  // Python's tests often import from each other, and `test_utils.py` may well test `utils.py`.
  if (LIKELY_NAME.test(name)) return !users.byTests(path) || (name.endsWith('.py') && !isHelper);
  if (isHelper || users.byTests(path)) return false;
  return DOUBTFUL_NAME.test(name) ? custom.takesDoubtful : custom.takesAnyName && !NEEDS_NAME.test(name);
}

/** `isStated` tells the files that the config calls tests, which may lie anywhere. */
export function findSuite(
  testFiles: readonly string[],
  users: Users,
  isStated: (path: string) => boolean,
): Set<string> {
  const byFolder = new Map<string | undefined, string[]>();
  for (const path of testFiles) {
    const isProgram = isCode(path) || SCRIPT.test(path) || NUMBERED.test(baseName(path));
    if (!isProgram || DATA_FOLDER.test(readable(path))) continue;
    const found = TEST_FOLDER.exec(path);
    append(byFolder, found ? path.slice(0, found.index + found[0].length) : isStated(path) ? '' : undefined, path);
  }
  return new Set(
    [...byFolder].flatMap(([folder, paths]) => {
      const custom = customOf(paths, folder !== undefined);
      // Outside a folder of tests, a doubtful name counts only in a project that has no such folder.
      if (folder === undefined && byFolder.size > 1) custom.takesDoubtful = false;
      return paths.filter((path) => isTest(path, custom, users));
    }),
  );
}
