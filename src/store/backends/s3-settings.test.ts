import { expect, test } from 'vitest';
import { s3Settings } from './s3-settings.js';

const KEYS = { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'hush' };

test.each([
  ['s3://logs/a', {}, 'https://logs.s3.us-east-1.amazonaws.com'],
  ['s3://logs', { AWS_REGION: '', AWS_DEFAULT_REGION: 'eu-west-1' }, 'https://logs.s3.eu-west-1.amazonaws.com'],
  ['s3://logs', { AWS_REGION: 'cn-north-1', AWS_DEFAULT_REGION: 'x' }, 'https://logs.s3.cn-north-1.amazonaws.com.cn'],
  ['s3://my.logs', {}, 'https://s3.us-east-1.amazonaws.com/my.logs'],
  ['s3://logs', { AWS_ENDPOINT_URL: 'http://localhost:9000/' }, 'http://localhost:9000/logs'],
  ['s3://logs', { AWS_ENDPOINT_URL: 'http://a', AWS_ENDPOINT_URL_S3: 'https://b/s3' }, 'https://b/s3/logs'],
])('%s with %o is at %s', (url, env, bucketUrl) => {
  expect(s3Settings(url, { ...KEYS, ...env }).bucketUrl).toBe(bucketUrl);
});

test('spare slashes and the space around a value change nothing', () => {
  expect(s3Settings('S3://logs//a/b/', { ...KEYS, AWS_SESSION_TOKEN: 'token\r\n' })).toMatchObject({
    location: 's3://logs/a/b',
    prefix: 'a/b/',
    credentials: { sessionToken: 'token' },
  });
  expect(s3Settings('s3://logs/', KEYS)).toMatchObject({ location: 's3://logs', prefix: '' });
});

test.each([
  ['s3://id:hush@logs/a', {}, 'holds a user or a password'],
  ['s3://id:hush/hush@logs/a', {}, 'holds a user or a password'],
  ['s3://id:hush/a', {}, "a bucket's name"],
  ['s3:///hush', {}, 'names no bucket'],
  ['s3:/hush', {}, 'does not start with s3://'],
  ['s3://logs/a?key=hush', {}, 'holds "?"'],
  ['s3://logs/../hush', {}, 'in its prefix'],
  ['s3://logs', { AWS_ACCESS_KEY_ID: '' }, 'AWS_ACCESS_KEY_ID is not set'],
  ['s3://logs', { AWS_SECRET_ACCESS_KEY: undefined }, 'AWS_SECRET_ACCESS_KEY is not set'],
  ['s3://logs', { AWS_SESSION_TOKEN: 'hush\nhush' }, 'AWS_SESSION_TOKEN holds a line break'],
  ['s3://logs', { AWS_REGION: 'hush.example/' }, "AWS_REGION is no region's name"],
  ['s3://logs', { AWS_ENDPOINT_URL: 'http://id:hush@localhost' }, 'AWS_ENDPOINT_URL holds a user'],
  ['s3://logs', { AWS_ENDPOINT_URL_S3: 'hush:9000' }, "AWS_ENDPOINT_URL_S3 is no server's URL"],
])('%s with %o is refused, and no secret is repeated', (url, env, why) => {
  const read = () => s3Settings(url, { ...KEYS, ...env });
  expect(read).toThrow(why);
  expect(read).not.toThrow('hush');
});
