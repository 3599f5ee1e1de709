// The common cases of Rails' rules for names. A name that they get wrong is that of no constant, and so gives no row.
type Endings = readonly (readonly [RegExp, string])[];

const TO_SINGULAR: Endings = [
  [/people$/, 'person'],
  [/children$/, 'child'],
  [/(?<!mov|cook)ies$/, 'y'],
  [/(?<=ss|sh|ch|x|status|alias)es$/, ''],
  [/s$/, ''],
];
const TO_PLURAL: Endings = [
  [/person$/, 'people'],
  [/(?<![aeiou])y$/, 'ies'],
  [/(?<=ss|sh|ch|x|status|alias)$/, 'es'],
  [/(?<!s)$/, 's'],
];

const changing = (endings: Endings) => (name: string) => {
  const [ending, replacement] = endings.find(([pattern]) => pattern.test(name)) ?? ['', ''];
  return name.replace(ending, replacement);
};

export const singular = changing(TO_SINGULAR);
export const plural = changing(TO_PLURAL);

/** `shop/line_item` is `Shop::LineItem`. */
export const camelCased = (name: string) =>
  name.replace(/(?:^|_|(?<=\/))([^_/])/g, (_, letter: string) => letter.toUpperCase()).replaceAll('/', '::');
