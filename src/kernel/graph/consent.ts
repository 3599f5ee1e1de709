import { ValueError } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';
import type { Parameters } from '../types/operation.js';
import { referenceIn } from './references.js';
import type { WiredNode } from './wiring.js';

/** A workload is a repository's file, and so cannot itself give consent: it can only pass its caller's on, by the same name. */
export function checkConsent(nodes: readonly WiredNode[], parameters: Parameters): void {
  for (const node of nodes.flatMap((it) => [it, ...(it.map?.nodes ?? [])])) {
    for (const [name, value] of Object.entries(node.with)) {
      if (!node.operation.contract.parameters[name]!.consent || referenceIn(value) === name) continue;
      throw new ValueError(
        [...node.at, 'with', name],
        `only the caller can set "${name}"`,
        `Write $${name}, and add that to the parameters.`,
      );
    }
  }
  const preset = Object.keys(parameters).find((name) => parameters[name]!.consent && parameters[name]!.default);
  if (preset)
    throw new ValueError(
      ['parameters', preset, 'default'],
      `"${preset}" is consent, and cannot have a default`,
      'Remove it.',
    );
}

/** The first parameter by which these values let something be run or written. */
export function consentIn(parameters: Parameters, values: JsonObject): string | undefined {
  return Object.keys(parameters).find((name) => parameters[name]!.consent && values[name] === true);
}
