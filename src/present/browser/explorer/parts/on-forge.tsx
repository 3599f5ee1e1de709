import { forgeAddress } from '../../report/data/forge.js';
import { isMasked, type Region } from '../model/region.js';

/** A link to the site that the repository was cloned from, if that is known. */
export function OnForge(props: { region: Region; commit?: string; path?: string; line?: number; children?: string }) {
  const { forge, commit: basis } = props.region.about;
  const { commit = basis, path, line, children } = props;
  const address = forge && commit && !isMasked(path ?? '') && forgeAddress(forge, commit, path, line);
  if (!address) return <>{children}</>;
  return (
    <a rel="noreferrer" href={address}>
      {children ?? `Open on ${forge.name}`}
    </a>
  );
}
