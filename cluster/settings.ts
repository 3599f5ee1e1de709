import { loadClientConnectConfig } from '@temporalio/envconfig';

/** TLS, the API key and the namespace, from Temporal's own variables and profile. */
export function settingsFor(address: string) {
  const { connectionOptions, namespace = 'default' } = loadClientConnectConfig();
  return { connection: { ...connectionOptions, address }, namespace };
}
