// What TypeScript and JavaScript share.
import type { Ecosystem, Language } from '../language.js';

const npm: Ecosystem = {
  name: 'npm',
  // A tsconfig may extend a JSON file of any name.
  manifests: /\.jsonc?$|(^|\/)pnpm-workspace\.yaml$/,
  separator: '/',
  globalName: ({ name, form }) => (form !== 'plain' || /^[./#]/.test(name) ? undefined : name),
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};

export const ECMASCRIPT = {
  ecosystem: npm,
  localNames: { binders: /^arrow_function$|^function_expression$/, variables: /^shorthand_property_identifier/ },
  loadExtractor: async () => (await import('./extract.js')).extractor,
} satisfies Partial<Language>;
