import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';

interface HttpRequest {
  readonly method: string;
  readonly url: URL;
  readonly headers: Headers;
  readonly body: Uint8Array | undefined;
}

export interface HttpAnswer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

export const TIMED_OUT = 'ETIMEDOUT';

/**
 * One request and its whole answer. It follows no redirect. Unlike `fetch`, it can limit silence and not the whole
 * time, so that a large file may take as long as it needs.
 */
export async function exchange({ method, url, headers, body }: HttpRequest, silenceMs: number): Promise<HttpAnswer> {
  const { request } = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  return new Promise((resolve, reject) => {
    const read = (answer: IncomingMessage) =>
      buffer(answer).then(
        (bytes) => resolve({ status: answer.statusCode!, headers: answer.headers, body: bytes }),
        reject,
      );
    const sent = request(url, { method, headers: Object.fromEntries(headers), timeout: silenceMs }, read);
    sent.on('timeout', () => sent.destroy(Object.assign(new Error('the server is silent'), { code: TIMED_OUT })));
    sent.on('error', reject).end(body);
  });
}
