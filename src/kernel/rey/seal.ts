import type { OperationDocument, RequestDocument, ResultDocument } from './documents.js';
import { digestDocument } from './framing.js';
import { checkOperation, checkRequest, checkResult, requiredEdges } from './rules.js';
import { inOrder, OPERATION, REQUEST, RESULT } from './shapes.js';

// Each constructor sorts, identifies and checks, so that an invalid document is never written.

export function sealOperation(
  name: { id: string; revision: number },
  body: Omit<OperationDocument, 'schema' | 'operation'>,
): OperationDocument {
  const named = { id: name.id, revision: name.revision };
  const draft = inOrder(OPERATION, { schema: 'rey.mining-operation.v1' as const, operation: named, ...body });
  const operation = { ...draft, operation: { ...named, semantic_digest: digestDocument(OPERATION, draft) } };
  checkOperation(operation);
  return operation;
}

export function sealRequest(
  operation: OperationDocument,
  body: Omit<RequestDocument, 'schema' | 'request_id' | 'operation'>,
): RequestDocument {
  const draft = inOrder(REQUEST, { schema: 'rey.mining-request.v1' as const, operation: operation.operation, ...body });
  const request = { ...draft, request_id: digestDocument(REQUEST, draft) };
  checkRequest(request, operation);
  return request;
}

/** Adds the edges that Rey demands to those in `body`. */
export function sealResult(
  operation: OperationDocument,
  request: RequestDocument,
  body: Pick<ResultDocument, 'completeness' | 'outputs' | 'lineage' | 'dependencies' | 'omissions' | 'consumption'>,
): ResultDocument {
  const draft = inOrder(RESULT, {
    schema: 'rey.mining-result.v1' as const,
    request_id: request.request_id,
    operation: request.operation,
    provider: request.provider,
    capability_snapshot_id: request.capability_snapshot_id,
    ...body,
    dependencies: [...body.dependencies, ...body.outputs.flatMap((ref) => requiredEdges(ref, request, operation))],
  });
  const result = { ...draft, result_id: digestDocument(RESULT, draft) };
  checkResult({ operation, request, result });
  return result;
}
