import type { Fact } from './facts.js';

/** Makes a fact's node for a part of a text that was read without the grammar. The parts must be asked for in order. */
export function spansIn(text: string): (start: number, end: number) => Fact['node'] {
  let [line, lineEnd] = [0, text.indexOf('\n')];
  return (start, end) => {
    for (; lineEnd !== -1 && lineEnd < start; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    const range = { start: { line, column: 0, index: start }, end: { line, column: 0, index: end } };
    return { range: () => range };
  };
}
