// Package.swift is a program. It is read as text, so only what it writes out is known.
import { type Token, tokensOf } from './tokens.js';

export interface Target {
  /** The function that declares it, such as `testTarget`. */
  readonly kind: string;
  readonly name: string;
  readonly path: string | undefined;
  readonly sources: readonly string[] | undefined;
  readonly exclude: readonly string[];
}

export interface PackageManifest {
  readonly targets: Target[];
  /** The folders of the packages that it depends on. */
  readonly localDependencies: string[];
  /** Whether it has a target whose name or path it computes. */
  readonly computesTargets: boolean;
}

interface Call {
  readonly name: string;
  readonly isInTarget: boolean;
  /** The tokens of each labelled argument, less those within its round brackets. */
  readonly labelled: Map<string, Token[]>;
  current: Token[];
}

const TARGET = /^(target|executableTarget|testTarget|macro|plugin|systemLibrary|binaryTarget)$/;

function callsIn(tokens: readonly Token[]): Call[] {
  const calls: Call[] = [];
  const open: Call[] = [];
  for (const [at, token] of tokens.entries()) {
    const inner = open.at(-1);
    if (token.text === '(') {
      const name = tokens[at - 2]?.text === '.' ? tokens[at - 1]!.text : '';
      const isInTarget = inner !== undefined && (inner.isInTarget || TARGET.test(inner.name));
      open.push({ name, isInTarget, labelled: new Map(), current: [] });
      calls.push(open.at(-1)!);
    } else if (token.text === ')') open.pop();
    else if (inner && tokens[at + 1]?.text === ':' && /^[(,]$/.test(tokens[at - 1]!.text)) {
      inner.current = [];
      inner.labelled.set(token.text, inner.current);
    } else if (!/^[:,[\]]$/.test(token.text)) inner?.current.push(token);
  }
  return calls;
}

export function parsePackageManifest(text: string): PackageManifest {
  const tokens = tokensOf(text);
  const constants = new Map<string, Token>();
  for (const [at, token] of tokens.entries())
    if (token.text === 'let' && tokens[at + 2]?.text === '=' && tokens[at + 4]?.text !== '+' && tokens[at + 3])
      constants.set(tokens[at + 1]!.text, tokens[at + 3]!);
  const literal = (token: Token) => /^"([^"\\]*)"$/.exec((constants.get(token.text) ?? token).text)?.[1];
  const one = (argument: Token[] | undefined) => (argument?.length === 1 ? literal(argument[0]!) : undefined);

  const targets: Target[] = [];
  const localDependencies: string[] = [];
  let computesTargets = false;
  for (const { name: kind, isInTarget, labelled } of callsIn(tokens)) {
    const [name, path] = [one(labelled.get('name')), one(labelled.get('path'))];
    if (kind === 'package' && path !== undefined) localDependencies.push(path);
    // A plugin's product, and a dependency on a target, are written much as targets are.
    if (!TARGET.test(kind) || isInTarget || labelled.has('targets') || labelled.has('condition')) continue;
    const sources = labelled.get('sources')?.map(literal);
    const exclude = labelled.get('exclude')?.flatMap((token) => literal(token) ?? []) ?? [];
    if (name === undefined || (labelled.has('path') && path === undefined)) computesTargets = true;
    else
      targets.push({
        kind,
        name,
        path,
        exclude,
        sources: sources?.every((it) => it !== undefined) ? sources : undefined,
      });
  }
  return { targets, localDependencies, computesTargets };
}
