// Which authors are programs. A word in a person's name, as in Jan Bot or Leroy Jenkins, is never enough.
import { memoize } from '../../../src/sdk/index.js';
import { type Contact, parseContact } from './contact.js';

const oneOf = (words: string) => words.trim().split(/\s+/).join('|');

/** They make their own changes, so a person who signs one has not written it. */
const UPDATERS = oneOf(`
  dependabot(-preview)? renovate(bot)? greenkeeper(io)? depfu pyup snyk scala-steward pre-commit-ci imgbot(app)?
  allcontributors semantic-release release-please
`);
const OTHER_ACCOUNTS = oneOf(`
  github-actions mergify bors homu kodiakhq copybara-service pytorchmergebot elasticmachine kibanamachine
  miss-islington (hosted-)?weblate transifex crowdin jenkins buildbot teamcity travis-ci circleci appveyor
`);
const UPDATER = new RegExp(String.raw`^(mend-|self-hosted-)?(${UPDATERS})([-_]bot|\[bot\])?$`);
const ACCOUNT = new RegExp(`^(${OTHER_ACCOUNTS})(-bot)?$`);

/** An account's name, such as `k8s-ci-robot`, and not a person's, such as `Jan-Bot`. */
const MACHINE_HANDLE = /^([a-z\d_-]+[-_])?(bot|robot|ci)$/;
const MACHINE_WORD = new RegExp(`^(${oneOf('bot robot ci automation automated')})$`);
const SERVICE_WORD = new RegExp(`^(${oneOf('actions? pipelines? runner server service agent user builder worker')})$`);
const TASK_WORD = new RegExp(
  `^(${oneOf(`
    jenkins travis circle gitlab github bitbucket azure teamcity bamboo buildkite concourse drone
    build release deploy merge sync update translation docs proposal cd
  `)})$`,
);
const MACHINE_MAILBOX = /^(.*[-_+])?(bot|robot|ci|jenkins|build|automation|no-?reply)@/;
const BOT_ADDRESS = new RegExp(
  [
    String.raw`^(actions?|github-actions)@github\.com$`,
    String.raw`@(renovateapp|dependabot)\.com$`,
    String.raw`\.gserviceaccount\.com$`,
    String.raw`^((project|group)_?\d+_bot|service_account_)\w*@`,
  ].join('|'),
);

const ASSISTANT_ADDRESS = new RegExp(
  `^(${oneOf(String.raw`
    (noreply|claude)@anthropic\.com (noreply|codex)@openai\.com cursoragent@cursor\.com copilot@github\.com
    (\d+\+)?(copilot|claude|gemini-cli)@users\.noreply\.github\.com (oz-)?agent@warp\.dev (noreply|aider)@aider\.chat
    openhands@all-hands\.dev amp@ampcode\.com noreply@opencode\.ai junie@jetbrains\.com crush@charm\.land
    qwen-coder@alibabacloud\.com
  `)})$`,
);
const ASSISTANT_NAME =
  /^(claude (code|(opus|sonnet|haiku) \d.*)|(github )?copilot|chatgpt|(openai )?codex|cursor agent|gemini (cli|\d.*)|aider \(.*)$/i;

/** The subject of a change of dependencies, whichever bot merged it. */
const BUMP = /^\w+\(deps(-dev)?\)|^(\w+(\(.*\))?: )?(bump \S+ from |update dependenc(y|ies)\b)/i;

const accountOf = ({ name }: Contact) => name.toLowerCase().replaceAll(' ', '-');

function hasMachineName({ name, email }: Contact): boolean {
  if (MACHINE_HANDLE.test(name) || name === 'CI') return true;
  const words = name.toLowerCase().split(/[\s/()_-]+/);
  const count = (kind: RegExp) => words.filter((word) => kind.test(word)).length;
  const [machine, service, task] = [count(MACHINE_WORD), count(SERVICE_WORD), count(TASK_WORD)];
  if (machine > 0) return machine + service + task > 1 || MACHINE_MAILBOX.test(email.toLowerCase());
  return service > 0 && task > 0;
}

function readsAsBot(written: string): boolean {
  const contact = parseContact(written);
  const account = accountOf(contact);
  return (
    /\[bot\]/i.test(contact.name + contact.email) ||
    UPDATER.test(account) ||
    ACCOUNT.test(account) ||
    BOT_ADDRESS.test(contact.email.toLowerCase()) ||
    hasMachineName(contact)
  );
}

// A history has few authors and many commits, and these two are asked about each commit.

/** Goes by the first `Name <email>` in the text. */
export const isBot = memoize(readsAsBot);

/** An AI assistant. What it commits under its own name is real work, so it is no bot. */
export const isAssistant = memoize((written: string) => {
  const { name, email } = parseContact(written);
  return ASSISTANT_ADDRESS.test(email.toLowerCase()) || ASSISTANT_NAME.test(name);
});

const isUpdater = (written: string) => UPDATER.test(accountOf(parseContact(written)));

export interface Signed {
  readonly author: string;
  readonly coauthors: readonly string[];
  readonly subject: string;
}

/** Who wrote a commit, each as `Name <email>`: the people among its author and co-authors, or else its author alone. */
export function writersOf({ author, coauthors, subject }: Signed, isProgram = isBot): readonly string[] {
  if (coauthors.length === 0) return [author];
  const all = [author, ...coauthors];
  if (isProgram(author) && (all.some(isUpdater) || BUMP.test(subject))) return [author];
  const people = all.filter((contact) => !isProgram(contact) && !isAssistant(contact));
  return people.length > 0 ? people : [author];
}

/** The first who wrote a commit, and then the program that committed it for them, which the config may want to match. */
export function signatureOf(commit: Signed): string {
  const writer = writersOf(commit)[0]!;
  return writer === commit.author ? writer : `${writer} via ${commit.author}`;
}
