import { createHash } from 'node:crypto';
import { AwsV4Signer } from 'aws4fetch';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { type Access, StorageError } from '../backend.js';
import { exchange, type HttpAnswer, TIMED_OUT } from './http.js';
import { noAnswer, refusal } from './s3-failures.js';
import type { S3Settings } from './s3-settings.js';

const MOST_AT_ONCE = 16;
const RETRIES = { retries: 2, minTimeout: 100, randomize: true };
const SILENCE_MS = 10_000;

interface S3Request<T> {
  readonly access: Access;
  readonly method: 'GET' | 'HEAD' | 'PUT' | 'DELETE';
  /** What follows the bucket in the URL, already encoded. */
  readonly path: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: Uint8Array;
  /** What an answer gives, or `REFUSED`. */
  read(answer: HttpAnswer): T | typeof REFUSED;
}

export const REFUSED = Symbol('refused');

/** Signs and sends requests to one bucket, a few at a time, and tries again after a failure that may pass. */
export class S3Client {
  readonly #settings: S3Settings;
  readonly #silenceMs: number;
  readonly #inTurn = pLimit(MOST_AT_ONCE);
  readonly #signingKeys = new Map<string, ArrayBuffer>();
  /** A run makes many requests in a row. While the server is down, each must not wait as long as the first did. */
  #isDown = false;
  #givenUpUntil = 0;

  constructor(settings: S3Settings, silenceMs = SILENCE_MS) {
    this.#settings = settings;
    this.#silenceMs = silenceMs;
  }

  async #sendOnce<T>({ access, method, path, headers, body, read }: S3Request<T>): Promise<T> {
    const { bucketUrl, region, credentials } = this.#settings;
    const sha256 = createHash('sha256')
      .update(body ?? '')
      .digest('hex');
    const signed = await new AwsV4Signer({
      ...credentials,
      service: 's3',
      region,
      cache: this.#signingKeys,
      method,
      url: bucketUrl + path,
      headers: { ...headers, 'x-amz-content-sha256': sha256 },
    }).sign();
    const answer = await exchange({ ...signed, body }, this.#silenceMs).catch((error: NodeJS.ErrnoException) => {
      throw noAnswer(this.#settings, access, error.code ?? 'ECONNRESET');
    });
    const result = read(answer);
    if (result === REFUSED) throw refusal(this.#settings, access, answer);
    return result;
  }

  async #sendWithRetries<T>(request: S3Request<T>): Promise<T> {
    if (performance.now() < this.#givenUpUntil) throw noAnswer(this.#settings, request.access, TIMED_OUT);
    const mayPass = (error: unknown): error is StorageError => error instanceof StorageError && error.mayPass;
    try {
      const shouldRetry = ({ error }: { error: Error }) => mayPass(error) && !this.#isDown;
      const result = await pRetry(() => this.#sendOnce(request), { ...RETRIES, shouldRetry });
      this.#isDown = false;
      return result;
    } catch (error) {
      this.#isDown = mayPass(error);
      if (mayPass(error) && error.code === TIMED_OUT) this.#givenUpUntil = performance.now() + this.#silenceMs;
      throw error;
    }
  }

  send<T>(request: S3Request<T>): Promise<T> {
    return this.#inTurn(() => this.#sendWithRetries(request));
  }
}
