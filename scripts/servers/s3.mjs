import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { LOOPBACK, launch, onFreePorts, onPath } from './process.mjs';

export const WEED = onPath('weed');

const BUCKET = 'adit';
const [accessKeyId, secretAccessKey] = ['test-access-key', 'test-secret-key'];
const IDENTITY = {
  name: 'test',
  credentials: [{ accessKey: accessKeyId, secretKey: secretAccessKey }],
  actions: ['Admin', 'Read', 'Write', 'List'],
};
const PARTS = ['s3', 'master', 'volume', 'filer'];
/** The first is the one that clients use. */
const PORT_FLAGS = PARTS.flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

/**
 * A new server takes one write, and then holds all others until it is 15 seconds old. No flag shortens that. So only a
 * second write shows that it is ready.
 * @param {string} endpoint
 */
async function takesWrites(endpoint) {
  const client = new AwsClient({ accessKeyId, secretAccessKey, service: 's3', retries: 0 });
  /** @param {string} method @param {string} path @param {string} [body] */
  async function send(method, path, body) {
    const response = await client.fetch(`${endpoint}/${path}`, { method, body, signal: AbortSignal.timeout(30_000) });
    await response.arrayBuffer();
    return response.ok;
  }
  await send('PUT', BUCKET);
  const write = () => send('PUT', `${BUCKET}/ready`, 'ready');
  return (await write()) && (await write()) && send('DELETE', `${BUCKET}/ready`);
}

/** SeaweedFS on loopback, with one empty bucket. `env` leads adit to it, and overrides all of the caller's own settings. */
export function startS3() {
  return onFreePorts(PORT_FLAGS.length, async (ports) => {
    if (!WEED) throw new Error('weed is not on PATH');
    const folder = mkdtempSync(join(tmpdir(), 'adit-s3-'));
    writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [IDENTITY] }));
    // One volume at a time, and not seven.
    writeFileSync(join(folder, 'master.toml'), '[master.volume_growth]\ncopy_1 = 1\n');
    const args = [
      ...['server', '-s3', '-dir=.', '-s3.config=s3.json', `-ip=${LOOPBACK}`, `-ip.bind=${LOOPBACK}`],
      ...PORT_FLAGS.map((flag, at) => `${flag}=${ports[at]}`),
      ...['-s3.port.iceberg=0', '-s3.iam=false', '-s3.localSocket=s3.sock', '-filer.localSocket=filer.sock'],
      ...['-master.telemetry=false', '-master.volumeSizeLimitMB=256', '-volume.max=64', '-volume.minFreeSpace=0'],
      // A lone master need not wait for an election.
      '-master.peers=none',
    ];
    const endpoint = `http://${LOOPBACK}:${ports[0]}`;
    const kill = await launch(WEED, args, folder, () => takesWrites(endpoint));
    return {
      env: {
        AWS_ACCESS_KEY_ID: accessKeyId,
        AWS_SECRET_ACCESS_KEY: secretAccessKey,
        AWS_SESSION_TOKEN: '',
        AWS_REGION: 'us-east-1',
        AWS_ENDPOINT_URL: endpoint,
        AWS_ENDPOINT_URL_S3: '',
      },
      /** What `--store` takes. @param {string} prefix */
      store: (prefix) => `s3://${BUCKET}/${prefix}`,
      async stop() {
        await kill();
        rmSync(folder, { recursive: true, force: true });
        // No flag moves these sockets, and a killed server leaves them.
        for (const [at, part] of PARTS.entries())
          rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[2 * at + 1]}.sock`, { force: true });
      },
    };
  });
}
