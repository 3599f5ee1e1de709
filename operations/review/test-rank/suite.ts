// Which files a runner is given. The role "test" also covers what tests use: helpers, fixtures and snapshots.
import { append, baseName, readable } from '../../../src/sdk/index.js';
import { isCode } from '../../source/index.js';

const DATA_FOLDER = /(^|\/)(_*(fixtures?|snapshots?|mocks)_*|test[-_]?data|src\/main|src\/\w+\/resources)\//i;
const HELPER_FOLDER = /(^|\/)_*(support|helpers?|utils?|common|stubs?|mocks?|setup|benchmarks?|benches)_*\//i;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|spec|e2e|t|[^/]+Tests)\//i;
const SCRIPT = /\.(sh|bash|bats|t|feature|robot|phpt|ps1)$/;

/** As in `a.test.ts`, `a_test.go` and `ATest.java`. */
const ENDS_AS_TEST = /([._-](test|spec|cy|e2e|unittest)s?|[A-Za-z\d](Tests?|Spec|Suite)|[a-z\d]IT|^tests?)\.\w+$/;
/** As in `test_a.py`, `spec_a.rb`, `TestA.java` and `t0001-a.sh`. Helpers are often named so too. */
const STARTS_AS_TEST = /^((test|spec)[-_]|Test[A-Z]|t\d+-)/;
/** Data that a project's own runner takes by its number. */
const NUMBERED = /^test\d+$/;
const HELPER_NAME =
  /(^|[-_.])(conftest|init|helpers?|utils?|setup|config|common|support|bootstrap|fixtures?|mod|lib|main|d)[-_]*\.\w+$|(Helpers?|Utils?|TestCase|Base)\.\w+$/;
/** Their runners go by names alone. */
const NEEDS_NAME = /\.(go|py|java|kt|scala|cs|h|hpp)$/;

/** What uses a file. */
export interface Users {
  /** Whether another test, or a helper, imports it. */
  byTests(path: string): boolean;
  bySource(path: string): boolean;
}

const isNamedAsTest = (path: string) => [ENDS_AS_TEST, STARTS_AS_TEST, NUMBERED].some((it) => it.test(baseName(path)));

/** The outermost folder of tests that holds a file, with its extension. Such files follow one convention. */
function familyOf(path: string): string | undefined {
  const found = TEST_FOLDER.exec(path);
  return found ? `${path.slice(0, found.index + found[0].length)} ${/\.\w+$/.exec(path)?.[0]}` : undefined;
}

/** `stated` are the files that the config calls tests, which may lie anywhere. */
export function findSuite(
  testFiles: readonly string[],
  users: Users,
  isStated: (path: string) => boolean,
): Set<string> {
  const runnable = testFiles.filter((path) => {
    const isProgram = isCode(path) || SCRIPT.test(path) || NUMBERED.test(baseName(path));
    return isProgram && !DATA_FOLDER.test(readable(path));
  });
  const families = new Map<string | undefined, string[]>();
  for (const path of runnable) append(families, familyOf(path) ?? (isStated(path) ? '' : undefined), path);

  const suite = new Set<string>();
  for (const [family, paths] of families) {
    const namesAreTheRule = family === undefined || 4 * paths.filter(isNamedAsTest).length >= paths.length;
    for (const path of paths.filter((it) => isTest(it, namesAreTheRule, users))) suite.add(path);
  }
  return suite;
}

function isTest(path: string, namesAreTheRule: boolean, users: Users): boolean {
  const name = baseName(path);
  if (name.endsWith('.go')) return name.endsWith('_test.go');
  if (/\.(h|hpp|d\.ts)$/.test(name) || /^Abstract[A-Z]/.test(name)) return false;
  // A class such as `ConnectionSpec` is only named like a test.
  if (ENDS_AS_TEST.test(name)) return TEST_FOLDER.test(path) || !users.bySource(path);
  const isHelper = HELPER_NAME.test(name);
  // In Python, `test_helpers.py` tests `helpers.py`.
  if (isNamedAsTest(path))
    return name.endsWith('.py') ? !(isHelper && users.byTests(path)) : !isHelper && !users.byTests(path);
  if (isHelper || NEEDS_NAME.test(name) || HELPER_FOLDER.test(path)) return false;
  // Cargo runs every file under `tests/`, and one of them may declare the others as its modules.
  if (name.endsWith('.rs')) return /(^|\/)tests\//.test(path);
  return !namesAreTheRule && !users.byTests(path);
}
