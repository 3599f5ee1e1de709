// A manifest may hold anything, so each member is taken only if it is of the kind expected.

export type Table = Readonly<Record<string, unknown>>;

export const asTable = (value: unknown) => (typeof value === 'object' && value !== null ? value : {}) as Table;
export const asText = (value: unknown) =>
  typeof value === 'string' && value !== '' && !/\p{Cs}/u.test(value) ? value : undefined;
export const asTexts = (value: unknown) => [value].flat().flatMap((item) => asText(item) ?? []);
