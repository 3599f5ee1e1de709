import { AditError, comparePaths, normalizePath, type RowOf, type Run } from '../../../src/sdk/index.js';
import { isMarkdown, TextReader, within } from '../../source/index.js';
import type { Document } from '../markdown/document.js';
import { markdownReader } from '../markdown/read.js';
import { Sites } from '../sites/sites.js';
import { Files, unsupported } from '../targets/files.js';
import { Locator } from '../targets/links.js';
import { type Found, Settler } from '../targets/settle.js';
import type contract from './contract.js';
import { routesOf, SurveyMap } from './map.js';

const DEFAULT_SEED = /^(readme|agents)\.(md|markdown)$/i;
const EXEMPT = unsupported('a comment exempts it');
const MAX_SHOWN_TARGET = 2_000;
/** The size limit of one document. A larger one can take the parser a second. */
const MOST_BYTES_INLINE = 2 ** 18;

function seedsIn(paths: readonly string[], typed: readonly string[]): string[] {
  if (typed.length === 0) return paths.filter((path) => DEFAULT_SEED.test(path));
  // A repository may well have no Markdown, but any other path that holds none is a mistake.
  const barren = typed.find((seed) => normalizePath(seed) !== '' && !within(paths, [seed]).some(isMarkdown));
  if (barren === undefined) return within(paths, typed).filter(isMarkdown);
  throw new AditError(
    `"${barren}" is not a Markdown file, or a folder that holds one`,
    'Name a file that ends in .md.',
  );
}

export const run: Run<typeof contract> = async ({ inputs, parameters, outputTypes, providers, limits, workers }) => {
  const files = new Map(inputs.files.rows().map((file) => [file.path, file]));
  const seeds = seedsIn([...files.keys()], parameters.seeds);
  const reader = new TextReader(providers.source, inputs.corpus);
  const targets = new Files([...files.values()]);
  const sites = new Sites([...files.keys()], targets.has);
  const configs = new Map<string, string>();
  await reader.read(
    sites.settings.map((path) => files.get(path)!).filter(({ content_id }) => content_id !== null),
    ({ path }, bytes) => configs.set(path, bytes.toString()),
  );
  sites.configure(configs);
  const [locator, parse] = [new Locator(targets, sites), await markdownReader()];

  const documents = new Map<string, Document>();
  const depths = new Map(seeds.map((path) => [path, 0]));
  const found: Found[] = [];
  const deepest = Math.min(parameters.depth, limits.max_depth);
  for (let level = seeds, depth = 0; level.length > 0; depth++) {
    const room = depth > deepest ? 0 : limits.max_files - documents.size;
    for (const path of level.slice(room)) {
      if (depth > deepest) reader.leftOut.add('depth_limit', `Documents past a depth of ${deepest}`, path);
      else reader.leftOut.add('file_limit', 'Documents past max_files', path);
    }
    const next: string[] = [];
    await reader.read(
      level.slice(0, room).map((path) => files.get(path)!),
      ({ path: source }, bytes) => {
        if (bytes.length > MOST_BYTES_INLINE) workers.moveToWorker();
        documents.set(source, parse(bytes.toString(), sites.dialectOf(source)));
        for (const reference of documents.get(source)!.references) {
          const located = locator.locate(source, reference);
          if (located) found.push({ source, reference, located });
          if (located?.document === undefined || depths.has(located.document)) continue;
          depths.set(located.document, depth + 1);
          next.push(located.document);
        }
      },
    );
    level = next.sort(comparePaths);
  }

  const map = new SurveyMap();
  for (const [path, document] of documents) map.addDocument(path, document);
  const rows = new Map<string, RowOf<typeof outputTypes.locators>>();
  const frontier = new Set<string>();
  const settler = new Settler(documents, found, locator, sites);
  for (const it of found) {
    const { source, reference } = it;
    const settled = settler.settle(it);
    const located = reference.isExempt && settled.why ? EXEMPT : settled;
    const { resolution, path = null, why = null, near_match = null, document } = located;
    const target = [...reference.target.slice(0, 2 * MAX_SHOWN_TARGET)].slice(0, MAX_SHOWN_TARGET).join('');
    const key = JSON.stringify([source, reference.line, reference.kind, target]);
    rows.set(key, { source, line: reference.line, kind: reference.kind, target, resolution, path, why, near_match });
    map.addReference(source, target, located, files.has(path!));
    if (why || (document && !documents.has(document))) frontier.add(key);
  }

  const locators = [...rows.values()];
  const resolvedAs = (resolution: string) => locators.filter((row) => row.resolution === resolution);
  const regions = [...files.keys()].filter(isMarkdown).map((path) => {
    const why = documents.has(path)
      ? null
      : (reader.unread.get(path) ?? (depths.has(path) ? 'past_bound' : 'not_linked'));
    return { path, state: why ? 'unknown' : 'surveyed', why, depth: depths.get(path) ?? null };
  });
  const coverage = {
    seeds: seeds.length,
    documents: regions.length,
    surveyed: documents.size,
    not_linked: regions.length - depths.size,
    resolved: resolvedAs('resolved').length,
    missing: resolvedAs('missing').length,
    external: resolvedAs('external').length,
    unsupported: resolvedAs('unsupported').length,
    exempt: locators.filter(({ why }) => why === EXEMPT.why).length,
  };
  return {
    outputs: {
      locators,
      missing: resolvedAs('missing'),
      frontier: Array.from(frontier, (key) => rows.get(key)!),
      anchors: [...map.anchors.values()],
      edges: [...map.edges.values()],
      routes: routesOf(locators, (path) => documents.has(path)),
      regions,
      coverage,
    },
    omissions: reader.leftOut.omissions(),
    consumption: { files: documents.size, nodes: map.anchors.size, edges: map.edges.size },
  };
};
