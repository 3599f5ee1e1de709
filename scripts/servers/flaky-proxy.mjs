import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { LOOPBACK, listen } from './process.mjs';

/** @typedef {'pass' | '503' | 'drop' | 'hang'} Mode */

/**
 * An HTTP proxy on loopback in front of a server. Use its `endpoint` in place of that server's, and set its `mode` to
 * pass requests on, answer 503, drop the connection, or never answer. `requests` has each one, as `GET /path`.
 * @param {string} endpoint
 */
export async function flakyProxy(endpoint) {
  const { hostname, port } = new URL(endpoint);
  const server = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    proxy.requests.push(`${method} ${path}`);
    if (proxy.mode === '503') outgoing.writeHead(503).end();
    if (proxy.mode === 'drop') outgoing.destroy();
    if (proxy.mode !== 'pass') return;
    // The headers stay as they are, since the signature covers the host.
    const onward = request({ hostname, port, method, path, headers }, (answer) => {
      answer.on('error', () => outgoing.destroy()).pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.on('error', () => onward.destroy()).pipe(onward.on('error', () => outgoing.destroy()));
  });
  const proxy = {
    endpoint: `http://${LOOPBACK}:${await listen(server)}`,
    mode: /** @type {Mode} */ ('pass'),
    requests: /** @type {string[]} */ ([]),
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return proxy;
}
