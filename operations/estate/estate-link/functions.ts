// Which functions say something when two layers both have them.
import { pathClassifier } from '../../history/index.js';

/** What a language, a framework or habit calls a function, whatever it does. In lower case, with no underscores. */
const ROUTINE_NAMES = new Set(
  `main init initialize initialise deinit new constructor destructor default setup teardown configure register install
  run start stop close dispose drop destroy execute exec call invoke apply handle handler process index app cli usage help
  get set add put post delete remove create update build make load save read write open parse render reset clear next
  up down change log debug info warn error string tostring tos inspect fmt equals eq hash hashcode gethashcode
  compare compareto cmp clone copy from into len length size finalize servehttp`.split(/\s+/),
);
/** As Python's `__eq__`, PHP's `__construct`, C++'s `~Name` and any `operator+`. */
const SPECIAL = /^__(\w+__|construct|destruct|get|set|call|invoke)$|^~|^operator\b/;
/** Rust keeps its tests in a module of the file that they test. */
const IN_TESTS = /(^|\.)tests?\./;
const SHORTEST_NAME = 3;

function isRoutine(fullName: string): boolean {
  const [name, owner] = fullName.split('.').reverse() as [string, string?];
  const letters = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const isConstructor = name === owner;
  return isConstructor || letters.length < SHORTEST_NAME || ROUTINE_NAMES.has(letters) || SPECIAL.test(name);
}

export function joinableTest(): (name: string, path: string) => boolean {
  const classify = pathClassifier({});
  const isSource = new Map<string, boolean>();
  return (name, path) => {
    if (!isSource.has(path)) isSource.set(path, classify({ path }).role === 'source');
    return isSource.get(path)! && !IN_TESTS.test(name) && !isRoutine(name);
  };
}
