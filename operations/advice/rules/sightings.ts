import { append, readable } from '../../../src/sdk/index.js';
import type { GitProvider, GitSource, Version } from '../../git/index.js';
import { withoutComments } from '../text/comments.js';
import { asBytes } from '../text/keys.js';
import { isProse } from '../text/kinds.js';
import { bareFlagIn, declares, definedIn } from './definitions.js';
import { importRoute } from './go.js';
import { isAlias, takesFrom } from './import-statements.js';
import type { Lead } from './leads.js';
import { mentionsOf, moduleOf } from './mentions.js';
import { findWhole, isDistinctive } from './names.js';
import { bindsVariable, definesMethod, isNamedAfter, isRuby, mentionsOfMethod, wordOf } from './ruby.js';

/** A file that still holds a lead's text. */
export interface Sighting {
  readonly path: string;
  readonly isInvolved: boolean;
  /** From 1, each with the text as it is written there. */
  readonly lines: readonly { readonly line: number; readonly text: string }[];
  /** Whether it defines the name for others, or has any thing of its own by that name. */
  readonly defines: boolean;
  readonly declares: boolean;
  /** Whether it takes the name from the changed file. */
  readonly imports: boolean;
  /** Whether it has the text outside comments and prose. */
  readonly inCode: boolean;
  /** Of a path: whether it says which folder or namespace it means. */
  readonly isExact?: boolean;
}

/** It lists the variables that others read, and owns none of them. */
const ENVIRONMENT_FILE = /(^|\/)\.env(\.[^/]*)?$|\.env$/;

function offsetsOf(text: string, path: string, lead: Lead): { at: number; text: string; isExact?: boolean }[] {
  if (lead.going === 'path') return mentionsOf(text, asBytes(readable(path)), lead);
  const sought = lead.going === 'flag' ? `--${lead.text}` : lead.text;
  const found = [];
  for (let at = findWhole(text, sought); at >= 0; at = findWhole(text, sought, at + 1))
    found.push({ at, text: sought });
  return found;
}

/** Adds to each place, which come in order, the number of its line. */
function withLines<Place extends { at: number }>(text: string, places: readonly Place[]) {
  let [line, nextBreak] = [1, text.indexOf('\n')];
  return places.map((place) => {
    for (; nextBreak >= 0 && nextBreak < place.at; nextBreak = text.indexOf('\n', nextBreak + 1)) line++;
    return { ...place, line };
  });
}

const oneALine = (places: readonly { line: number; text: string }[]) =>
  places.filter(({ line }, at) => line !== places[at - 1]?.line).map(({ line, text }) => ({ line, text }));

/** A Ruby method in Ruby code. Only another method can own its name, and a variable hides it only in its own file. */
function sightMethod(text: string, code: readonly string[], file: Pick<Sighting, 'path' | 'isInvolved'>, lead: Lead) {
  const { text: method, owner = '', because, isReplaced } = lead;
  const isHome = file.path === because.path;
  const hasVariable = code.some((line) => line.includes(method) && bindsVariable(line, method));
  const mayBeOurs = ({ receiver, hasBrackets }: { receiver: string; hasBrackets: boolean }) => {
    if (receiver === '') return hasBrackets || !hasVariable;
    if (!isHome || receiver === 'self' || isNamedAfter(receiver, owner)) return true;
    return isDistinctive(method) && !/^[A-Z]/.test(receiver);
  };
  const placesIn = (it: string) => withLines(it, mentionsOfMethod(it, method).filter(mayBeOurs));
  const word = wordOf(method);
  const defines = code.some((line, index) => line.includes(word) && definesMethod(code, index, method));
  const uses = placesIn(code.join('\n'));
  // A method that is only removed may be inherited, so what it is called on proves nothing.
  const direct = isReplaced ? uses.filter(({ receiver }) => isNamedAfter(receiver, owner)) : [];
  const places = direct.length > 0 && !isHome && (defines || !isDistinctive(method)) ? direct : placesIn(text);
  if (places.length === 0 && !defines) return undefined;
  const { path, isInvolved } = file;
  const lines = oneALine(places.map(({ line }) => ({ line, text: method })));
  return { path, isInvolved, lines, defines, declares: defines, imports: direct.length > 0, inCode: uses.length > 0 };
}

function sight(
  text: string,
  codeLines: () => readonly string[],
  { path, isInvolved }: Lead['files'][number],
  lead: Lead,
): Sighting | undefined {
  if (lead.going === 'flag' && !isProse(path) && codeLines().some((line) => bareFlagIn(line) === lead.text))
    return { path, isInvolved, lines: [], defines: true, declares: true, imports: false, inCode: true };
  if (lead.owner !== undefined && isRuby(path)) return sightMethod(text, codeLines(), { path, isInvolved }, lead);
  const places = offsetsOf(text, path, lead);
  const lines = oneALine(withLines(text, places));
  if (lines.length === 0) return undefined;
  const code = isProse(path) ? [] : codeLines();
  const uses = lines.map((it) => it.line - 1).filter((index) => code[index]?.includes(lines[0]!.text));
  const [module, isTopLevel] = [moduleOf(lead.because), lead.going === 'definition' && !lead.isMember];
  // `other.name` is another thing's member, unless the file knows the module.
  const isForeign = uses.length > 0 && uses.every((index) => code[index]!.includes(`.${lead.text}`));
  if (isTopLevel && isForeign && findWhole(text, module) < 0) return undefined;
  const isDeclaredAt = (index: number) =>
    declares(code[index]!.trimEnd(), lines[0]!.text) || isAlias(code, index, lines[0]!.text);
  return {
    path,
    isInvolved,
    lines,
    defines: uses.some((index) => definedIn(code[index]!.trimEnd()) === lead.text),
    declares: !ENVIRONMENT_FILE.test(path) && uses.some(isDeclaredAt),
    imports: isTopLevel && uses.some((index) => takesFrom(module, code, index, lead.text)),
    inCode: uses.length > 0,
    isExact: places.some(({ isExact }) => isExact),
  };
}

/** A copy of each lead that is a folder of Go, with the route by which it is imported. */
async function withImportRoutes(git: GitProvider, source: GitSource, leads: readonly Lead[]) {
  const inModules = leads.filter(({ goModule }) => goModule);
  const routed = new Map<Lead, Lead & { importRoute?: string }>();
  await git.texts(
    source,
    inModules.map(({ goModule }) => goModule!.version),
    (at, text) => {
      const lead = inModules[at]!;
      routed.set(lead, { ...lead, importRoute: importRoute(lead.text, lead.goModule!.path, text ?? '') });
    },
  );
  return routed;
}

/** Reads each file once, for all the leads that it may bear on, and finds their exact text. */
export async function followLeads(git: GitProvider, source: GitSource, leads: readonly Lead[]) {
  const asked = new Map<string, { version: Version; lead: Lead; at: number }[]>();
  for (const lead of leads)
    for (const [at, { path, version }] of lead.files.entries())
      append(asked, `${version.id} ${path}`, { version, lead, at });
  const groups = [...asked.values()];
  const routed = await withImportRoutes(git, source, leads);
  const found = new Map(leads.map((lead) => [lead, [] as (Sighting | undefined)[]]));
  await git.texts(
    source,
    groups.map(([first]) => first!.version),
    (index, text) => {
      if (!text) return;
      let code: string[] | undefined;
      for (const { lead, at } of groups[index]!) {
        const file = lead.files[at]!;
        const codeLines = () => (code ??= withoutComments(file.path, text).split('\n'));
        found.get(lead)![at] = sight(text, codeLines, file, routed.get(lead) ?? lead);
      }
    },
  );
  return new Map(Array.from(found, ([lead, sightings]) => [lead, sightings.filter((it) => it !== undefined)]));
}
