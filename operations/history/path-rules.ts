import type { PATH_ROLE_NAMES } from './roles.js';

export type PathRole = (typeof PATH_ROLE_NAMES)[number];

const inFolder = (names: string) => new RegExp(`(^|/)(${names})/`, 'i');
const named = (names: string) => new RegExp(`(^|/)(${names})$`, 'i');

/** The first rule that matches a path decides. One that none matches is source. */
export const RULES: readonly (readonly [PathRole, why: string, RegExp])[] = [
  [
    'vendored',
    'it is in a folder of third-party code',
    inFolder('_?vendor|vendored|node_modules|third[-_]?party|bower_components|\\.yarn'),
  ],
  [
    'lockfile',
    'it has the name of a lockfile',
    named('[^/]+[.-]lock(\\.json|\\.ya?ml|b|file)?|npm-shrinkwrap\\.json|go\\.(work\\.)?sum|package\\.resolved'),
  ],
  ['ci', 'it configures continuous integration', /^\.(github\/(workflows|actions)|circleci|buildkite|ci|gitlab)\//],
  [
    'ci',
    'it configures continuous integration',
    named(
      '\\.?(travis|gitlab-ci|appveyor|drone|cirrus|azure-pipelines|codecov|dependabot|readthedocs)\\.ya?ml|jenkinsfile|\\.?renovate\\.json5?',
    ),
  ],
  [
    'changelog',
    'it has the name of a changelog',
    named(
      '(change_?log|changes|history|news|release[-_]?notes|releases)([-_.][\\w.]{0,12})?\\.(md|rst|txt|adoc|rdoc|markdown)|changelog',
    ),
  ],
  [
    'changelog',
    'it holds release notes',
    /(^|\/)(CHANGES|HISTORY|NEWS|RelNotes)$|(^|\/)(\.changeset|changelog\.d|changelogs|newsfragments|RelNotes)\//,
  ],
  [
    'manifest',
    'it declares a package or its dependencies',
    named(
      '(package|composer|bower|deno|lerna)\\.json|(cargo|pyproject|libs\\.versions)\\.toml|go\\.(mod|work)|setup\\.(py|cfg)|pipfile|gemfile|pom\\.xml|mix\\.exs|(pubspec|pnpm-workspace)\\.yaml|manifest\\.in|[^/]+\\.(gemspec|csproj|sln|cabal|podspec|sbt)|[^/]*requirements[^/]{0,40}\\.(txt|in)|requirements/[^/]+\\.(txt|in)|version(\\.txt)?',
    ),
  ],
  [
    'manifest',
    'it configures the build or a tool',
    named(
      '(gnu)?makefile|cmakelists\\.txt|meson\\.build|(build|settings)\\.gradle(\\.kts)?|gradle(-wrapper)?\\.properties|build\\.bazel|tox\\.ini|[jt]sconfig[^/]*\\.json|\\.[^/]+',
    ),
  ],
  ['manifest', 'it is part of an Xcode project', /\.(xcodeproj|xcworkspace)\/|\.(xcconfig|xctestplan)$/],
  ['manifest', 'it declares a package or its dependencies', /^Package(@swift-[\d.]+)?\.swift$|(^|\/)(Pod|Cart)file$/],
  ['generated', 'it is a request that adit wrote', /^\.adit\/requests\//],
  ['generated', 'it is a schema that adit wrote', /^\.adit\/schemas\//],
  ['generated', 'it is in a folder of build output', /^dist\/|(^|\/)(__generated__|generated)\//],
  [
    'generated',
    'it has the name of a generated file',
    /(\.min\.(js|css)|\.(js|css)\.map|\.pb\.(go|cc|h)|_pb2(_grpc)?\.pyi?|[._]generated\.\w+|\.gen\.\w+|\.g\.dart)$/,
  ],
  ['test', 'it is in a folder of tests', inFolder('tests?|__tests__|__snapshots__|spec|e2e|testdata|fixtures|t')],
  // As in `src/jvmTest/`, `Shop.Tests/` and `ShopTests/`.
  ['test', 'it is in a folder of tests', /(^|\/)src\/[a-z]\w*Test\/|[a-z\d.]Tests\//],
  [
    'test',
    'it has the name of a test',
    /[._-](test|spec)s?\.\w+$|(^|\/)(test[-_][^/]+|conftest\.py)$|[a-z0-9](Tests?|Spec)\.\w+$/,
  ],
  ['test', 'it is in a folder of projects to try the code on', /^(playgrounds?|benchmarks?|benches)\//],
  ['docs', 'it is in a folder of documentation', inFolder('docs?|documentation')],
  ['docs', 'it is in a folder of examples', /^(examples?|samples?|demos?)\//],
  ['docs', 'it is prose', named('[^/]+\\.(mdx?|markdown|rst|adoc|txt)|readme|licen[sc]e|copying|authors|notice')],
];
