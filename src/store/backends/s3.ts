import { DomUtils, parseDocument } from 'htmlparser2';
import { type Backend, StorageError } from '../backend.js';
import type { HttpAnswer } from './http.js';
import { REFUSED, S3Client } from './s3-client.js';
import { codeOf } from './s3-failures.js';
import { s3Settings, type Variables } from './s3-settings.js';

/** As a signature encodes it, since some servers check the path just as it was sent. */
const encoded = (text: string) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);

const isOk = ({ status }: HttpAnswer) => status >= 200 && status < 300;
/** A missing bucket is a 404 too. */
const isAbsent = (answer: HttpAnswer) => answer.status === 404 && codeOf(answer) === 'NoSuchKey';

function statsIn(answer: HttpAnswer) {
  // The answer to HEAD has no body, and so no code.
  if (answer.status === 404) return undefined;
  const size = Number(answer.headers['content-length']);
  const modifiedMs = Date.parse(answer.headers['last-modified'] ?? '');
  return isOk(answer) && !Number.isNaN(size + modifiedMs) ? { size, modifiedMs } : REFUSED;
}

/** One page of a listing: its keys and folders, and the token for the next page if there is one. */
function pageIn(answer: HttpAnswer) {
  const { getElementsByTagName: named, textContent } = DomUtils;
  const [page] = named('ListBucketResult', parseDocument(answer.body.toString(), { xmlMode: true }));
  if (!isOk(answer) || !page) return REFUSED;
  const keys = [...named('Key', page), ...named('Prefix', named('CommonPrefixes', page))].map((it) => textContent(it));
  if (textContent(named('IsTruncated', page)) !== 'true') return { keys, next: undefined };
  const next = textContent(named('NextContinuationToken', page));
  return next === '' ? REFUSED : { keys, next };
}

/** A store's files as objects under `s3://BUCKET/PREFIX`. It sends nothing until it is called. */
export function s3Backend(url: string, env: Variables, silenceMs?: number): Backend {
  const settings = s3Settings(url, env);
  const client = new S3Client(settings, silenceMs);
  const pathOf = (name: string) => `/${(settings.prefix + name).split('/').map(encoded).join('/')}`;

  const stat: Backend['stat'] = (name) =>
    client.send({ access: 'read', method: 'HEAD', path: pathOf(name), read: statsIn });

  async function list(folder: string): Promise<string[]> {
    const prefix = settings.prefix + (folder === '' ? '' : `${folder}/`);
    const first = `/?list-type=2&delimiter=%2F&prefix=${encoded(prefix)}`;
    const names = new Set<string>();
    for (let path: string | undefined = first; path; ) {
      const page: { keys: string[]; next?: string } = await client.send({
        access: 'read',
        method: 'GET',
        path,
        read: pageIn,
      });
      for (const key of page.keys) names.add(key.slice(prefix.length).split('/')[0]!);
      path = page.next && `${first}&continuation-token=${encoded(page.next)}`;
    }
    // A console makes a folder as an empty object of the folder's own name.
    names.delete('');
    return [...names];
  }

  function remove(name: string): Promise<void> {
    const read = (answer: HttpAnswer) => (isOk(answer) || isAbsent(answer) ? undefined : REFUSED);
    return client.send({ access: 'write', method: 'DELETE', path: pathOf(name), read });
  }

  async function move(from: string, to: string): Promise<void> {
    const headers = { 'x-amz-copy-source': `/${settings.bucket}${pathOf(from)}` };
    // A copy can fail after its status has been sent.
    const read = (answer: HttpAnswer) =>
      isOk(answer) && answer.body.includes('<CopyObjectResult') ? undefined : REFUSED;
    try {
      await client.send({ access: 'write', method: 'PUT', path: pathOf(to), headers, read });
    } catch (error) {
      // Servers differ in how they say that there was nothing to copy.
      if (
        error instanceof StorageError &&
        error.code !== 'NoSuchBucket' &&
        (error.code === 'NoSuchKey' || !(await stat(from)))
      )
        return;
      throw error;
    }
    await remove(from);
  }

  return {
    location: settings.location,
    read(name) {
      const read = (answer: HttpAnswer) => (isOk(answer) ? answer.body : isAbsent(answer) ? undefined : REFUSED);
      return client.send({ access: 'read', method: 'GET', path: pathOf(name), read });
    },
    stat,
    list,
    write(name, body) {
      const read = (answer: HttpAnswer) => (isOk(answer) ? undefined : REFUSED);
      return client.send({ access: 'write', method: 'PUT', path: pathOf(name), body, read });
    },
    // An object is durable once it is written.
    sync: async () => undefined,
    move,
    remove,
  };
}
