import { setImmediate } from 'node:timers/promises';
import { StorageError } from '../../src/store/backend.js';

/** A backend that is as unlike a folder as the interface allows, as an object store is. */
export function memoryBackend() {
  const files = new Map();
  let steps = 0;
  /** Waits for an uneven number of turns, so that calls finish in another order than they started in. */
  const pause = async () => {
    for (let turns = 1 + ((steps++ * 7) % 5); turns > 0; turns--) await setImmediate();
  };
  const slowly = async (work) => {
    await pause();
    const result = work();
    await pause();
    return result;
  };
  const backend = {
    location: 'memory',
    read: (name) => slowly(() => files.get(name)?.bytes.slice()),
    stat: (name) => slowly(() => files.get(name)?.stats),
    list: (folder) =>
      slowly(() => {
        const prefix = folder === '' ? '' : `${folder}/`;
        const under = [...files.keys()].filter((name) => name.startsWith(prefix));
        return [...new Set(under.map((name) => name.slice(prefix.length).split('/')[0]))].reverse();
      }),
    write: (name, bytes) =>
      slowly(() => {
        files.set(name, { bytes: new Uint8Array(bytes), stats: { size: bytes.length, modifiedMs: Date.now() } });
      }),
    sync: pause,
    async move(from, to) {
      const bytes = await backend.read(from);
      if (!bytes) return;
      await backend.write(to, bytes);
      await backend.remove(from);
    },
    remove: (name) => slowly(() => void files.delete(name)),
  };
  return backend;
}

/** The same backend, which awaits `before` ahead of each call. That is given the call as text: `read runs/HEX`. */
export function watched(backend, before) {
  const calls = ['read', 'stat', 'list', 'write', 'sync', 'move', 'remove'].map((method) => [
    method,
    async (...args) => {
      await before(`${method} ${args[0]}`);
      return backend[method](...args);
    },
  ]);
  return { location: backend.location, ...Object.fromEntries(calls) };
}

/** The same backend, with a failure for each call that `fails` picks. */
export function failing(backend, fails) {
  return watched(backend, (call) => {
    if (fails(call)) throw new StorageError(/^(read|stat|list)/.test(call) ? 'read' : 'write', backend.location, 'EIO');
  });
}

/** The same backend, which stops ahead of each given call in turn. `next()` lets it go on to the following stop. */
export function stopping(backend, ...stops) {
  let [arrive, resume] = [() => {}, () => {}];
  const arrival = () => new Promise((resolve) => (arrive = resolve));
  return {
    arrived: arrival(),
    backend: watched(backend, async (call) => {
      if (!stops[0]?.test(call)) return;
      stops.shift();
      await new Promise((resolve) => {
        resume = resolve;
        arrive();
      });
    }),
    next() {
      const arrived = arrival();
      resume();
      return arrived;
    },
  };
}
