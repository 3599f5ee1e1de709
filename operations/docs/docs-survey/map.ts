import type { Document } from '../markdown/document.js';
import type { Located } from '../targets/files.js';

/** A drawing that cannot hold every edge keeps the heaviest. */
const WEIGHTS = { document: 4, heading: 3, file: 2, within: 1, url: 0 };

/** The anchors and edges of a survey. They hold no line numbers, so an edit that moves text changes nothing here. */
export class SurveyMap {
  readonly anchors = new Map<string, { id: string; kind: string; title: string | null }>();
  readonly edges = new Map<string, { from: string; to: string; kind: string; weight: number }>();

  #anchor(kind: string, name: string, title: string | null = null): string {
    const id = `${kind}:${name}`;
    if (!this.anchors.has(id)) this.anchors.set(id, { id, kind, title });
    return id;
  }

  #edge(from: string, to: string, kind: 'contains' | 'references', weight: number): void {
    this.edges.set(JSON.stringify([from, to, kind]), { from, to, kind, weight });
  }

  addDocument(path: string, { headings }: Document): void {
    const open = [{ id: this.#anchor('file', path), level: 0 }];
    for (const { slug, title, level } of headings) {
      while (open.at(-1)!.level >= level) open.pop();
      const id = this.#anchor('heading', `${path}#${slug}`, title);
      this.#edge(open.at(-1)!.id, id, 'contains', WEIGHTS.within);
      open.push({ id, level });
    }
  }

  /** Call it after every document has been added. */
  addReference(
    source: string,
    target: string,
    { resolution, path, document, fragment }: Located,
    isFile: boolean,
  ): void {
    if (resolution !== 'resolved' && resolution !== 'external') return;
    const heading = `heading:${document}#${fragment}`;
    const to =
      path === undefined
        ? this.#anchor('url', target)
        : fragment && this.anchors.has(heading)
          ? heading
          : this.#anchor(isFile ? 'file' : 'folder', path);
    const onward = to === heading ? 'heading' : path === document ? 'document' : 'file';
    const reach = path === undefined ? 'url' : document === source ? 'within' : onward;
    this.#edge(`file:${source}`, to, 'references', WEIGHTS[reach]);
  }
}

/** How often each document links to each other document, or to a missing target. */
export function routesOf(
  locators: readonly { source: string; target: string; resolution: string; path: string | null }[],
  isDocument: (path: string) => boolean,
) {
  const routes = new Map<string, { source: string; target: string; resolution: string; links: number }>();
  for (const { source, target: written, resolution, path } of locators) {
    const leadsOn = resolution === 'resolved' && path !== source && isDocument(path!);
    if (!leadsOn && resolution !== 'missing') continue;
    const target = leadsOn ? path! : written;
    const key = JSON.stringify([source, target, resolution]);
    routes.set(key, { source, target, resolution, links: (routes.get(key)?.links ?? 0) + 1 });
  }
  return [...routes.values()];
}
