// What a failed request means. A server's own message may quote the credentials, so only its code is passed on.
import { type Access, UnusableStore } from '../backend.js';
import type { HttpAnswer } from './http.js';
import type { S3Settings } from './s3-settings.js';

const CHECK_ENDPOINT = 'Check the server, the network and AWS_ENDPOINT_URL.';
const CHECK_CREDENTIALS = 'Check AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_SESSION_TOKEN.';

/** S3's codes, with the cause and the next step for each. */
const MEANINGS: readonly [RegExp, string, string][] = [
  [/^NoSuchBucket$/, 'there is no such bucket', 'Create the bucket, or check --store.'],
  [/^(InvalidAccessKeyId|SignatureDoesNotMatch|InvalidToken)$/, 'the credentials are wrong', CHECK_CREDENTIALS],
  [/^(ExpiredToken|TokenRefreshRequired)$/, 'the credentials have expired', CHECK_CREDENTIALS],
  [
    /^(AccessDenied|HTTP 40[13])$/,
    'access is denied',
    'The credentials must be allowed to list the bucket, and to get, put and delete its objects.',
  ],
  [
    /^(PermanentRedirect|TemporaryRedirect|AuthorizationHeaderMalformed|HTTP 30[17])$/,
    'the bucket is in another region or at another endpoint',
    'Check AWS_REGION and AWS_ENDPOINT_URL.',
  ],
  [/^RequestTimeTooSkewed$/, "this machine's clock is too far from the server's", 'Set the clock.'],
];

/** S3's word for what went wrong, or else the status. */
export function codeOf({ status, body }: HttpAnswer): string {
  return /<Code>([A-Za-z]{1,64})<\/Code>/.exec(body.toString('utf8', 0, 4_096))?.[1] ?? `HTTP ${status}`;
}

const hostOf = ({ bucketUrl }: S3Settings) => new URL(bucketUrl).host;

/** The server answered, but not with what was asked for. */
export function refusal(settings: S3Settings, access: Access, answer: HttpAnswer): UnusableStore {
  const code = codeOf(answer);
  const mayPass =
    answer.status >= 500 ||
    [408, 429].includes(answer.status) ||
    /^(RequestTimeout|InternalError|SlowDown)$/.test(code);
  const otherwise = `${hostOf(settings)} ${mayPass ? 'is failing or busy' : 'did not answer as an S3 store should'}`;
  const [, cause = otherwise, hint = CHECK_ENDPOINT] = MEANINGS.find(([codes]) => codes.test(code)) ?? [];
  return new UnusableStore(access, settings.location, code, { mayPass, cause, hint });
}

/** The connection failed. `code` is Node's word for why. */
export function noAnswer(settings: S3Settings, access: Access, code: string): UnusableStore {
  const isTls = /CERT|SSL|TLS|SIGNATURE|^EPROTO$/.test(code);
  return new UnusableStore(access, settings.location, code, {
    mayPass: !isTls,
    cause: `there is no ${isTls ? 'trusted connection to' : 'answer from'} ${hostOf(settings)}`,
    hint: isTls ? 'Check AWS_ENDPOINT_URL, or name its certificate authority in NODE_EXTRA_CA_CERTS.' : CHECK_ENDPOINT,
  });
}
