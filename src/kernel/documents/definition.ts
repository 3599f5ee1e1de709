/**
 * A JSON Schema that knows the type of what it accepts. This is typebox's `TUnsafe`, written out so that the published
 * types need no typebox.
 */
export interface Definition<T> {
  '~unsafe': T;
}

export type TypeOf<D> = D extends Definition<infer T> ? T : never;
