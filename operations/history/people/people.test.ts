import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFix } from '../git-authors/fixes.js';
import { isBot, writersOf } from './bots.js';
import { joinAliases } from './join.js';
import { statedAliases } from './stated.js';

/** Takes `Name <email>`, with `*n` after it for n commits. */
function identities(contacts, settings = {}) {
  const commits = new Map(contacts.map((it) => it.split('*')).map(([contact, count = 1]) => [contact, Number(count)]));
  return joinAliases(statedAliases(commits, undefined, settings));
}

const peopleIn = (contacts, settings = {}) =>
  [...new Set(identities(contacts, settings).map(({ person }) => person))].sort();
const GITHUB = 'users.noreply.github.com';

test.each([
  ['address', 'Ann <ann@x>*2', 'alee <Ann@X>'],
  ['address', 'Ann Lee <ann@x>*90', 'alee <ann@x>*80'],
  ['address', 'Ann Lee <ann@x>*9', 'Ann Smith <ann@x>*8'],
  ['address', 'Ann Lee <me@lee.example>*9', 'Your Name <me@lee.example>*20'],
  ['address', 'Ann Lee <lee@gmail.com>*2', 'al <lee+git@googlemail.com>'],
  ['address', 'Ann Lee <ann@x>*9', '李安 <ann@x>*8'],
  ['name', 'Ann Lee <a@x>*2', 'ann LEE <b@y>'],
  ['name', 'Ann Lee <a@x>*2', 'Lee, Ann <b@y>'],
  ['name', 'Jürgen Groß <a@x>*9', 'Jurgen Gross <b@y>', 'Juergen Gross <c@z>', 'Ju\u0308rgen Groß <d@z>'],
  ['name', 'quillfin <a@x>*2', 'quillfin <b@y>'],
  ['no-reply', `Ann <12+al@${GITHUB}>*9`, `A <al@${GITHUB}>`, `B <12+renamed@${GITHUB}>`],
  ['no-reply', 'Ann <12-al@users.noreply.gitlab.com>*2', 'A <al@users.noreply.gitlab.com>'],
  ['login', `Ann Lee <1+quillfin@${GITHUB}>*2`, 'quillfin <q@x>'],
  ['login', 'Ann Lee <a@x>*2', 'annlee@y.example <annlee@y.example>'],
])('by the rule %s, %s is also %s', (rule, ...contacts) => {
  const person = contacts[0].split(' <')[0];
  const others = identities(contacts).filter((it) => it.rule !== 'main');
  expect(others.map((it) => [it.person, it.rule])).toEqual(contacts.slice(1).map(() => [person, rule]));
});

test.each([
  ...['Your Name', 'root', 'unknown', 'Ann', 'alex', 'Zofia', 'Ann L.'].map((name) => [
    `${name} <a@x>`,
    `${name} <b@x>`,
  ]),
  ...['you@example.com', 'none@none', '', 'root@box', 'noreply@github.com', 'team@x'].map((email) => [
    `Ann Lee <${email}>`,
    `bchen <${email}>`,
  ]),
  ['Ann Lee <lab@x>*3', 'Bo Chen <lab@x>*2'],
  ['Ann Lee <lab@x>', 'Bo Chen <lab@x>', 'Cy Dole <lab@x>'],
  ['Ann Lee via Relay <relay@x>*2', 'Bo Chen via Relay <relay@x>*2'],
  ['Xue Wang <a@x>', 'Xu Wang <b@x>'],
  [`Ann <al@${GITHUB}>`, 'Bo <al@users.noreply.gitlab.com>'],
  [`Alex Lee <1+alex@${GITHUB}>`, 'alex <a@x>'],
])('%s is not %s', (...contacts) => {
  expect(peopleIn(contacts)).toHaveLength(contacts.length);
});

test.each([
  ['Ann', 'Bo'],
  ['Ann Lee', 'Bo Chen'],
  ['quillfin', 'bchen42'],
])('one commit under the address of %s stays with %s', (ann, bo) => {
  const all = identities([`${ann} <one@x>*5`, `${bo} <two@x>*3`, `${bo} <one@x>`]);
  expect(all.map(({ person, rule }) => [person, rule])).toEqual([
    [ann, 'main'],
    [bo, 'main'],
    [bo, 'stray'],
  ]);
});

test('the config joins what the rules part, and parts what they join', () => {
  expect(
    peopleIn(['Ann <a@x>', 'root <r@x>', 'al <c@x>'], { people: { 'Ann Lee': ['A@x', 'root', 'al <c@x>'] } }),
  ).toEqual(['Ann Lee']);
  const people = { 'Alex Kim (web)': ['a@x'], 'Alex Kim (db)': ['b@x'] };
  expect(peopleIn(['Alex Kim <a@x>', 'Alex Kim <b@x>'], { people })).toEqual(['Alex Kim (db)', 'Alex Kim (web)']);
  expect(() => peopleIn([], { people: { Ann: ['a@x'], Bo: ['A@x'] } })).toThrow('listed for both "Ann" and "Bo"');
});

test('the order of commits does not change who is who', () => {
  const name = fc.constantFrom('Ann', 'ann', 'Ann Lee', 'alee', 'Bo', 'Bo Chen', 'Bö Chen', 'Boe Chen', 'root', '');
  const email = fc.constantFrom('ann@x', 'Ann@x', 'b@x', 'c@x', 'team@x', '', `1+alee@${GITHUB}`, `alee@${GITHUB}`);
  const contact = fc.tuple(name, email).map(([name, email]) => `${name} <${email}>`.trim());
  const orders = fc
    .uniqueArray(fc.tuple(contact, fc.integer({ min: 1, max: 4 })), { selector: ([it]) => it, maxLength: 12 })
    .map((all) => all.map((it) => it.join('*')))
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  const property = fc.property(orders, ([one, other]) => void expect(identities(other)).toEqual(identities(one)));
  fc.assert(property, { seed: 15, numRuns: 300 });
});

test.each([
  ...['tidy[bot] <t@x>', 'Jenkins Acme CI <j@x>', 'Jenkins <j@x>', 'Renovate Bot <r@x>', 'k8s-ci-robot <k@x>'],
  ...['GitHub Actions <a@x>', 'Release Bot <r@x>', 'Acme Bot <bot@x>', 'Acme CI <ci@x>', 'Hosted Weblate <h@x>'],
  ...['Token <project_7_bot_a1@noreply.gitlab.com>', 'semantic-release-bot <s@x>', 'Travis CI <t@x>'],
])('%s is a bot', (contact) => expect(isBot(contact)).toBe(true));

test.each([
  ...['Jan Bot <jan@x>', 'Jan Bot <jan.bot@x>', 'Leroy Jenkins <jenkins@x>', 'Travis Lee <t@x>', 'Wei Ci <w@x>'],
  ...['Ann Abbot <a@x>', 'Ann Lee <ann@weblate.org>', 'Ann Lee <ann@renovate.example>', 'Claude Lee <c@x>'],
])('%s is a person', (contact) => expect(isBot(contact)).toBe(false));

const [ANN, BO, MERGER, UPDATER] = ['Ann <a@x>', 'Bo <b@x>', 'mergify[bot] <m@x>', 'renovate[bot] <r@x>'];
const ASSISTANT = 'Claude <noreply@anthropic.com>';

test.each([
  [ANN, [BO, UPDATER, ASSISTANT], 'Work', [ANN, BO]],
  [MERGER, [ANN, BO], 'Work', [ANN, BO]],
  [ASSISTANT, [ANN], 'Work', [ANN]],
  [ASSISTANT, [], 'Work', [ASSISTANT]],
  [UPDATER, [ANN], 'Work', [UPDATER]],
  [MERGER, [UPDATER, ANN], 'Work', [MERGER]],
  [MERGER, [ANN], 'Bump left-pad from 1 to 2', [MERGER]],
])('of %s with %j, "%s" was written by %j', (author, coauthors, subject, writers) => {
  expect(writersOf({ author, coauthors, subject })).toEqual(writers);
});

test('a revert is no second fix', () => {
  const reverts = ['Revert "Fix a crash"', 'revert: fix(css): order', 'chore: revert "fix: a"', 'Reapply "Fix a bug"'];
  expect(reverts.filter(isFix)).toEqual([]);
  const fixes = ['Fix a crash', 'fix: revert the cache', 'git-revert: fix a typo', 'Fix revert of a merge'];
  expect(fixes.filter(isFix)).toEqual(fixes);
});
