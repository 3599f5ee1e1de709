// No error here repeats what it was given, since a mistyped setting may hold a secret.
import { AditError } from '../../kernel/core/errors.js';

export type Variables = Readonly<Record<string, string | undefined>>;

export interface S3Settings {
  /** `s3://BUCKET/PREFIX`, for messages. */
  readonly location: string;
  readonly bucket: string;
  /** Empty, or it ends in a slash. */
  readonly prefix: string;
  /** It does not end in a slash. */
  readonly bucketUrl: string;
  readonly region: string;
  readonly credentials: { accessKeyId: string; secretAccessKey: string; sessionToken: string | undefined };
}

const BUCKET_NAME = /^[a-z0-9][a-z0-9._-]{1,254}$/i;
/** Any other name cannot stand in a host's name that AWS's certificate covers. */
const HOST_LABEL = /^[a-z0-9-]{3,63}$/;
const USE_VARIABLES = 'Give credentials in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.';

function parseUrl(url: string): Pick<S3Settings, 'location' | 'bucket' | 'prefix'> {
  const malformed = (why: string) => new AditError(`the store's URL ${why}`, 'Write it as s3://BUCKET/PREFIX.');
  if (!/^s3:\/\//i.test(url)) throw malformed('does not start with s3://');
  const [bucket = '', ...rest] = url.slice('s3://'.length).split('/');
  if (!BUCKET_NAME.test(bucket)) {
    if (url.includes('@')) throw new AditError("the store's URL holds a user or a password", USE_VARIABLES);
    throw malformed(bucket === '' ? 'names no bucket' : "does not start with a bucket's name");
  }
  const parts = rest.filter((part) => part !== '');
  if (/[?#\p{Cc}\p{Cs}]/u.test(url)) throw malformed('holds "?", "#" or a control character');
  if (parts.includes('.') || parts.includes('..')) throw malformed('has "." or ".." in its prefix');
  return { location: `s3://${[bucket, ...parts].join('/')}`, bucket, prefix: parts.map((part) => `${part}/`).join('') };
}

/** The first of these variables that is set. Space around a value, such as a secret file's last newline, is dropped. */
function firstSet(env: Variables, ...names: string[]): { name: string; value: string } | undefined {
  const found = names.map((name) => ({ name, value: env[name]?.trim() ?? '' })).find(({ value }) => value !== '');
  if (found && /[^ -~]/.test(found.value))
    throw new AditError(`${found.name} holds a line break or a character that is not ASCII`, 'Set it again.');
  return found;
}

function credentialsIn(env: Variables, location: string): S3Settings['credentials'] {
  const required = (name: string) => {
    const found = firstSet(env, name);
    if (!found)
      throw new AditError(`the store at ${location} needs credentials, and ${name} is not set`, USE_VARIABLES);
    return found.value;
  };
  return {
    accessKeyId: required('AWS_ACCESS_KEY_ID'),
    secretAccessKey: required('AWS_SECRET_ACCESS_KEY'),
    sessionToken: firstSet(env, 'AWS_SESSION_TOKEN')?.value,
  };
}

function regionIn(env: Variables): string {
  const found = firstSet(env, 'AWS_REGION', 'AWS_DEFAULT_REGION');
  if (found && !/^[\w-]+$/.test(found.value))
    throw new AditError(`${found.name} is no region's name`, 'Give one such as eu-west-1.');
  return found?.value ?? 'us-east-1';
}

function endpointIn(env: Variables): string | undefined {
  const found = firstSet(env, 'AWS_ENDPOINT_URL_S3', 'AWS_ENDPOINT_URL');
  if (!found) return undefined;
  if (found.value.includes('@')) throw new AditError(`${found.name} holds a user or a password`, USE_VARIABLES);
  const url = URL.canParse(found.value) ? new URL(found.value) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.search !== '' || url.hash !== '')
    throw new AditError(`${found.name} is no server's URL`, 'Write it as https://HOST or http://HOST:PORT.');
  return url.origin + url.pathname.replace(/\/$/, '');
}

function urlAtAws(bucket: string, region: string): string {
  const host = `s3.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}`;
  return HOST_LABEL.test(bucket) ? `https://${bucket}.${host}` : `https://${host}/${bucket}`;
}

/** All that is needed to reach a store, from its URL and AWS's usual variables. It asks no file and no host. */
export function s3Settings(url: string, env: Variables): S3Settings {
  const place = parseUrl(url);
  const [region, endpoint] = [regionIn(env), endpointIn(env)];
  const bucketUrl = endpoint ? `${endpoint}/${place.bucket}` : urlAtAws(place.bucket, region);
  return { ...place, bucketUrl, region, credentials: credentialsIn(env, place.location) };
}
