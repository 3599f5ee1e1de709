// The command loads this part only for `adit mcp`.
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { type CallToolRequestSchema, ErrorCode, McpError, type Result } from '@modelcontextprotocol/sdk/types.js';

export { Server } from '@modelcontextprotocol/sdk/server/index.js';
export { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
export {
  CallToolRequestSchema,
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';

interface RequestSchema<T> {
  safeParse(request: unknown): { success: true; data: T } | { success: false; error: { message: string } };
}

/** The SDK would answer a malformed request with an internal error, so it is given a schema of the method alone. */
export function handle<T>(
  server: Server,
  schema: RequestSchema<T>,
  respond: (request: T, signal: AbortSignal) => Promise<Result>,
): void {
  const ofMethod = (schema as unknown as typeof CallToolRequestSchema).pick({ method: true }).loose();
  server.setRequestHandler(ofMethod, (request, { signal }) => {
    const parsed = schema.safeParse(request);
    if (parsed.success) return respond(parsed.data, signal);
    throw new McpError(ErrorCode.InvalidParams, `Invalid ${request.method} request: ${parsed.error.message}`);
  });
}
