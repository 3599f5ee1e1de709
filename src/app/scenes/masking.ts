import { maskAddresses } from '../../present/html/mask-addresses.js';
import type { Explorer } from '../../sdk/explorer.js';

/** The page is made to be shared, and a file's name can be an email address. An authored scene stays as it was written. */
export function withoutAddresses(explorer: Explorer, addresses: readonly string[]): Explorer {
  const suspects = explorer.regions
    .flatMap(({ kind, objects }) => (kind === 'scene' ? [] : objects))
    .filter(({ properties }) => /@|%40/.test(properties));
  const texts = suspects.map(({ title, properties }) => ({ title, properties: JSON.parse(properties) }));
  const paths = texts.flatMap(({ properties }) => properties.path ?? []);
  const { overlays, caveats, regions } = explorer;
  const masked = maskAddresses(
    { texts, overlays, caveats, regions: regions.map(({ caveats }) => caveats) },
    { addresses, paths },
  );
  const replaced = new Map(
    masked.texts.map(({ title, properties }, at) => [
      suspects[at],
      { ...suspects[at]!, title, properties: JSON.stringify(properties) },
    ]),
  );
  return {
    ...explorer,
    overlays: masked.overlays,
    caveats: masked.caveats,
    regions: regions.map((region, at) => ({
      ...region,
      caveats: masked.regions[at]!,
      objects: region.objects.map((object) => replaced.get(object) ?? object),
    })),
  };
}
