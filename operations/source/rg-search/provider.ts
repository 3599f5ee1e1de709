import type { Provider } from '../../../src/sdk/tools.js';

/** The numbers of the lines of a text that match, from 1 and in order. Undefined if ripgrep ran out of time. */
export type LineFinder = (text: Buffer) => Promise<number[] | undefined>;

declare module '../../../src/sdk/index.js' {
  interface Providers {
    /** Needs the tool `rg`. All the calls of one finder share `mostMs`. */
    readonly rg: { lineFinder(expression: string, mostMs: number): Promise<LineFinder> };
  }
}

export default {
  name: 'rg',
  needs: { tool: 'rg' },
  open: (place) => ({
    lineFinder: async (expression, mostMs) => (await import('./process.js')).lineFinder(place, expression, mostMs),
  }),
} satisfies Provider<'rg'>;
