// Real servers on loopback. They lie in scripts/, since the benchmark starts them too.
export { flakyProxy } from '../../scripts/servers/flaky-proxy.mjs';
export { startS3, WEED } from '../../scripts/servers/s3.mjs';
export { startTemporal, TEMPORAL } from '../../scripts/servers/temporal.mjs';
