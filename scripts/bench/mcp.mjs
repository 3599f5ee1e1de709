import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { median } from './measure.mjs';

/**
 * The median time of one call to a running server, as its client sees it.
 * @param {string[]} server @param {string} name @param {Record<string, unknown>} args @param {number} rounds
 */
export async function timeCalls([command = '', ...rest], name, args, rounds) {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ command, args: rest }));
  const times = [];
  try {
    for (let round = 0; round <= rounds; round++) {
      const started = performance.now();
      const result = await client.callTool({ name, arguments: args });
      if (result.isError) throw new Error(JSON.stringify(result.content));
      times.push(performance.now() - started);
    }
  } finally {
    await client.close();
  }
  return median(times.slice(1));
}
