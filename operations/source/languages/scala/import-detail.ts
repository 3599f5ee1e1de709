/** The `detail` of a Scala import, as JSON. */
export interface ImportDetail {
  /** Those open around it, the innermost first. */
  readonly packages: readonly string[];
  /** The name that it brings in. A wildcard has none. */
  readonly alias?: string;
  /** Of the block in which it holds. */
  readonly lastLine: number;
  /** Whether its file defines an object of its first name. */
  readonly startsInFile: boolean;
}

export const detailOf = (fact: { readonly detail: string }): ImportDetail => JSON.parse(fact.detail);
