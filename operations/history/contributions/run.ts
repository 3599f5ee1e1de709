import {
  type Column,
  Frame,
  gather,
  numberColumn,
  own,
  type Run,
  stringColumn,
  withinTyped,
} from '../../../src/sdk/index.js';
import { within } from '../../source/index.js';
import { ageInDays, PERIODS } from '../dates.js';
import { pathClassifier } from '../path-roles.js';
import { periodTest, spansFrom } from '../period/period.js';
import { isTooling, isWork, rolesByPosition, workIn } from '../roles.js';
import { Units } from '../units.js';
import { changesAside, commitsAside, filesAside } from './aside.js';
import type contract from './contract.js';
import { activityOf, aliasedEmails, creditsOf, shareLines } from './credits.js';
import { joinPorts } from './ports.js';
import { ELSEWHERE, EXCLUDED, GONE, PARTNER, TOOLING, tally } from './tally.js';
import { teamFinder } from './teams.js';

type Call = Parameters<Run<typeof contract>>[0];

/** Where each touch goes. A file that is gone has the role of the name that it had then. */
function destinations(
  { touches, roles, settings }: Call['inputs'],
  units: Units,
  asked: ReadonlySet<string>,
  { all_roles: allRoles, paths }: Call['parameters'],
): Float64Array {
  const { path, today } = touches.columns;
  const live = new Map(roles.rows().map((file) => [file.path, file]));
  const aside = (file: { role: string; included: boolean }) =>
    !file.included ? EXCLUDED : !allRoles && isTooling(file.role) ? TOOLING : undefined;
  const ofLive = today.dictionary!.map((name) => {
    const unit = aside(live.get(name)!) ?? units.idOf(name) ?? EXCLUDED;
    return asked.has(name) ? unit : unit >= 0 && units.areFiles ? PARTNER : ELSEWHERE;
  });
  const isAsked = withinTyped(paths);
  const classify = pathClassifier(settings);
  const ofGone = new Map<number, number>();
  return today.values.map((id, row) => {
    if (!Number.isNaN(id)) return ofLive[id]!;
    const name = path.values[row]!;
    const then = path.dictionary![name]!;
    if (!ofGone.has(name)) ofGone.set(name, isAsked(then) ? (aside(classify({ path: then })) ?? GONE) : ELSEWHERE);
    return ofGone.get(name)!;
  });
}

function foldBy(names: Column, step: (sofar: number | undefined, row: number) => number | undefined) {
  const folded = new Map<number, number | undefined>();
  for (const [row, id] of names.values.entries()) folded.set(id, step(folded.get(id), row));
  return [...folded].flatMap(([id, value]) => (value === undefined ? [] : [[names.dictionary![id]!, value] as const]));
}

export const run: Run<typeof contract> = (call) => {
  const { inputs, parameters, outputTypes } = call;
  const { commits, clock, settings } = inputs;
  const axis = parameters.axes ? parameters.by.toLowerCase().replace(/s$/, '') : '';
  const periodOf = own(PERIODS, axis);
  const by_path = !periodOf && axis !== 'author';
  const units = new Units(inputs.roles, settings, { ...parameters, by: by_path ? parameters.by : 'file' });
  const asked = new Set(within(inputs.roles.columns.path.dictionary!, parameters.paths));
  const teamOf = parameters.teams ? teamFinder(settings, inputs.identities) : undefined;
  const { columns: credits, everyone, commitsInWindow } = creditsOf(commits, inputs.authors, teamOf);
  const times = credits.time.values;
  const ages = numberColumn(times.map((time) => ageInDays(time, clock.time)));

  const isInPeriod = periodTest(parameters, clock.time);
  const labels = rolesByPosition(inputs.labels);
  const roleAt = (position: number) => (parameters.all_roles ? undefined : labels.get(position));
  // A position is also the row of its commit.
  const period = Array.from(commits.columns.position.values).filter((position) => isInPeriod(times[position]!));
  const asideAt = period.filter((position) => !isWork(roleAt(position)));
  const aside = asideAt.map(roleAt);
  const {
    columns,
    aside: uncounted,
    left,
  } = tally(
    inputs.touches,
    joinPorts(inputs.lines, inputs.renames),
    destinations(inputs, units, asked, parameters),
    (position) => (isInPeriod(times[position]!) ? workIn(roleAt(position)) : undefined),
  );

  const { position } = columns;
  const path = { ...numberColumn(columns.unit), dictionary: units.names };
  const author = gather(credits.author, position);
  const none = { values: new Float64Array(position.length).fill(Number.NaN), dictionary: [] };
  const dates = periodOf ? gather(stringColumn(Array.from(times, periodOf)), position) : none;
  const changes = new Frame(outputTypes.changes, {
    position: numberColumn(position),
    path,
    author,
    added: numberColumn(columns.added),
    deleted: numberColumn(columns.deleted),
    partners: numberColumn(columns.partners),
    matched: gather(credits.matched, position),
    age: gather(ages, position),
    key: axis === 'author' ? author : parameters.axes && by_path ? path : dates,
    period: dates,
  });
  const described = new Frame(outputTypes.commits, { ...commits.columns, ...credits });
  const counted = described.take([...new Set(position)]);
  const shared = shareLines(columns, everyone);
  const sharer = { ...numberColumn(shared.author), dictionary: credits.author.dictionary };
  const repeated = changes.take(shared.rows).columns;
  const shares = new Frame(outputTypes.credits, {
    ...repeated,
    ...shared.columns,
    author: sharer,
    key: axis === 'author' ? sharer : repeated.key,
  });
  const { misdated, place } = inputs.authors.columns;
  const isBot = (row: number) => labels.get(row) === 'bot' && isInPeriod(times[row]!);
  const count = (role: string) => aside.filter((it) => it === role).length;
  return {
    outputs: {
      changes,
      credits: shares,
      commits: counted,
      commits_aside: commitsAside(call, described, asideAt),
      changes_aside: changesAside(call, uncounted, units.names, labels),
      files_aside: filesAside(call, asked),
      units: inputs.roles.rows().flatMap(({ path: file, role }) => {
        const unit = asked.has(file) && (parameters.all_roles || !isTooling(role)) ? units.idOf(file) : undefined;
        return unit === undefined ? [] : [{ file, path: units.names[unit]! }];
      }),
      activity: activityOf(inputs.identities, teamOf),
      bots: foldBy(credits.person, (sum, row) => (isBot(row) ? (sum ?? 0) + 1 : sum)).map(([author, commits]) => ({
        author,
        commits,
      })),
      receipt: {
        ...left,
        commits_counted: counted.length,
        commits_outside_period: commitsInWindow - period.length,
        spans_from: spansFrom(parameters, clock.time),
        commits_set_aside: aside.length,
        bot_commits: count('bot'),
        release_commits: count('release'),
        copy_commits: count('copy'),
        other_commits: aside.length - count('bot') - count('release') - count('copy'),
        sweep_commits: counted.columns.position.values.filter((at) => roleAt(at) === 'sweep').length,
        aliased_emails: aliasedEmails(inputs.identities),
        coauthored_commits: counted.columns.position.values.filter((at) => everyone[at]!.length > 1).length,
        misdated_commits: misdated.values.filter((is, row) => is && place.values[row] === 0).length,
        by_date: periodOf !== undefined,
        by_path,
      },
    },
  };
};
