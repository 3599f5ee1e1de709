// What starting any server for a test or the benchmark takes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const LOOPBACK = '127.0.0.1';
const LONGEST_START_MS = 90_000;

/** @param {string} name */
export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Listens on a free port, and returns it. @param {import('node:net').Server} server */
export async function listen(server) {
  await once(server.listen(0, LOOPBACK), 'listening');
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}

/** All are held at once, so that they differ. @param {number} count */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer());
  const ports = await Promise.all(servers.map(listen));
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/**
 * Starts a server in a folder, waits until it is ready, and returns what kills it. It gets none of the caller's
 * settings, so it cannot come by real credentials or addresses.
 * @param {string} command @param {string[]} args @param {string} folder
 * @param {(output: string) => Promise<boolean>} isReady Is given the end of what the server has printed.
 */
export async function launch(command, args, folder, isReady) {
  const env = { HOME: folder, TMPDIR: folder, DO_NOT_TRACK: '1' };
  const child = spawn(command, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (output = (output + text).slice(-8_000)));
  const killNow = () => void child.kill('SIGKILL');
  process.once('exit', killNow);
  const closed = once(child, 'close').finally(() => process.off('exit', killNow));
  async function kill() {
    killNow();
    await closed;
  }

  const deadline = Date.now() + LONGEST_START_MS;
  while (!(await isReady(output).catch(() => false))) {
    if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
      await kill();
      throw new Error(`${command} did not start:\n${output}`);
    }
    await sleep(50);
  }
  return kill;
}

/**
 * Another process may take a port between its being found free and the server's start, so this tries new ones.
 * @template T @param {number} count @param {(ports: number[]) => Promise<T>} start @returns {Promise<T>}
 */
export async function onFreePorts(count, start, tries = 3) {
  try {
    return await start(await freePorts(count));
  } catch (error) {
    if (tries === 1 || !String(error).includes('address already in use')) throw error;
    return onFreePorts(count, start, tries - 1);
  }
}
