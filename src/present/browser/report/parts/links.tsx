import type { ComponentChildren } from 'preact';
import { visible } from '../../../../kernel/core/words.js';
import { forgeAddress } from '../data/forge.js';
import { shortId, spelledPath, stepsOf } from '../data/names.js';
import { activityOf } from '../data/people.js';
import { useRepository } from '../data/repository.js';
import type { Target } from '../data/route.js';

export function Link({ to, current, children }: { to: Target; current?: boolean; children: ComponentChildren }) {
  return (
    <a href={useRepository().href(to)} aria-current={current ? 'page' : undefined}>
      {children}
    </a>
  );
}

/** The folder is quieter than the name. */
export function PathLink({ path, to = { view: 'file', path }, line }: { path: string; to?: Target; line?: number }) {
  const spelled = spelledPath(path);
  const cut = spelled.lastIndexOf('/', spelled.length - 2) + 1;
  return (
    <a class="path" href={useRepository().href(to)}>
      <span class="muted">{spelled.slice(0, cut)}</span>
      <wbr />
      {spelled.slice(cut)}
      {line !== undefined && <span class="muted">:{line}</span>}
    </a>
  );
}

export function PersonLink({ name, plain }: { name: string; plain?: boolean }) {
  const isQuiet = activityOf(useRepository(), name)?.quiet && !plain;
  return (
    <>
      <Link to={{ view: 'person', name }}>{visible(name) || '(no name)'}</Link>
      {isQuiet && (
        <>
          {' '}
          <span class="tag">quiet</span>
        </>
      )}
    </>
  );
}

export function CommitLink({ id }: { id: string }) {
  return (
    <a class="path" href={useRepository().href({ view: 'commit', id })}>
      {shortId(id)}
    </a>
  );
}

/** A commit, or a file at the report's commit, on the site that the repository was cloned from. */
export function ForgeLink(props: { commit?: string; path?: string; line?: number; children?: ComponentChildren }) {
  const { forge, commit: basis } = useRepository().about;
  const { commit = basis, path, line, children } = props;
  const address = forge && commit !== null && forgeAddress(forge, commit, path, line);
  if (!address) return children ?? null;
  return (
    <a
      class={children ? undefined : 'forge'}
      rel="noreferrer"
      title={children ? `Open on ${forge.name}` : undefined}
      href={address}
    >
      {children ?? (line === undefined ? `Open on ${forge.name}` : forge.name)}
    </a>
  );
}

/** The way from the top to a folder. Each step leads to `to`, at that folder. */
export function Breadcrumbs({ at, to }: { at: string; to: Target }) {
  const steps = stepsOf(at);
  return (
    <nav class="crumbs" aria-label="Folder">
      {[useRepository().about.name, ...steps].map((name, depth) => (
        <Link to={{ ...to, at: steps.slice(0, depth).join('/') }}>{spelledPath(name)}</Link>
      ))}
    </nav>
  );
}
