import { isObject } from '../../kernel/core/json.js';

const LOCAL = String.raw`(?:"[^"@\n]{1,64}"|[\p{L}\p{N}_][\p{L}\p{M}\p{N}._%+'-]{0,63}(?:\[bot\])?)`;
const LABEL = String.raw`(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*|\(none\))`;
/** Anything shaped like an email address. In a URL, its @ may be written %40. */
const CANDIDATE = new RegExp(`${LOCAL}(?:@|%40)(${LABEL}(?:\\.${LABEL})*)`, 'gu');

/** A host that ends like this is always taken for an address, as in the file name `ann@example.com.pub`. */
const PLAINLY_A_HOST = /\.(?:com|org|net|edu|gov|\(none\))(?:\.|$)|^localhost$/i;
const NUMBERED_HOST = /^\d{1,3}(?:\.\d{1,3}){3}$/;
/** The user and password of a URL. */
const CREDENTIAL = /(?<=:\/\/)[^\s/:@]{0,200}:[^\s/]{1,200}(?=@)/g;
const ENDS_IN_A_WORD = /\.\p{L}[\p{L}\p{M}\p{N}-]+$/u;
const VERSION_OR_DENSITY = /^v?\d+(?:\.\d|\.?x\b)/i;
/** File extensions that are not also top-level domains. */
const FILE_ENDING =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|s?css|[cm]?[jt]sx?|json|ya?ml|toml|html?|txt|patch|diff|tgz|service)$/i;

/** What a repository is known to hold. Shape alone cannot tell `ann@laptop` from `vite@next`, or a host from `run@ci.sh`. */
export interface Known {
  readonly addresses: readonly string[];
  readonly paths: readonly string[];
}

const candidatesIn = (texts: readonly string[]) =>
  new Set(texts.flatMap((text) => text.toLowerCase().match(CANDIDATE) ?? []));

/** `ann@example.de.pub`, `ann@example.de` and `ann@example`. */
const withoutEndings = (text: string) =>
  Array.from(text.matchAll(/\.|$/g), ({ index }) => text.slice(0, index)).filter((it) => it.includes('@'));

/**
 * Replaces each email address in a document, at any depth, by `[address N]`. Each gets a number of its own, so two
 * people stay two. A digest would not do: anyone could test a guess against it.
 */
export function maskAddresses<T>(document: T, known: Known): T {
  const addresses = candidatesIn(known.addresses);
  const inPaths = candidatesIn(known.paths);

  function isAddress(candidate: string, host: string, isBracketed: boolean): boolean {
    const folded = candidate.toLowerCase();
    if (PLAINLY_A_HOST.test(host)) return true;
    if (/\p{L}/u.test(host) && withoutEndings(folded).some((it) => addresses.has(it))) return true;
    if (inPaths.has(folded) || FILE_ENDING.test(host)) return false;
    if (NUMBERED_HOST.test(host)) return true;
    if (VERSION_OR_DENSITY.test(host)) return addresses.has(folded);
    return ENDS_IN_A_WORD.test(host) || (isBracketed && /^\p{L}/u.test(host));
  }

  const numbers = new Map<string, number>();
  function maskText(text: string): string {
    if (!/@|%40/.test(text)) return text;
    return text
      .replace(CREDENTIAL, '[credential]')
      .replace(CANDIDATE, (candidate: string, host: string, at: number, whole: string) => {
        const isBracketed = whole[at - 1] === '<' && whole[at + candidate.length] === '>';
        if (!isAddress(candidate, host, isBracketed)) return candidate;
        if (!numbers.has(candidate)) numbers.set(candidate, numbers.size + 1);
        return `[address ${numbers.get(candidate)}]`;
      });
  }

  function mask(value: unknown): unknown {
    if (typeof value === 'string') return maskText(value);
    if (Array.isArray(value)) return value.map(mask);
    if (!isObject(value)) return value;
    // In a fixed order, so that a new run and its stored copy are numbered alike.
    const names = Object.keys(value).sort();
    return Object.fromEntries(names.map((name) => [maskText(name), mask(value[name])]));
  }
  return mask(document) as T;
}
