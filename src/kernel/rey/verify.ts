import type { Manifests } from './documents.js';
import { digestDocument } from './framing.js';
import { checkOperation, checkRequest, checkResult } from './rules.js';
import { OPERATION, REQUEST, RESULT, type Shape } from './shapes.js';
import { demand, type ManifestRule, ManifestViolation } from './violation.js';

export type ManifestVerdict =
  | { readonly valid: true }
  | { readonly valid: false; readonly rule: ManifestRule; readonly at: string; readonly message: string };

function checkSeal(shape: Shape, document: object, id: string, at: string): void {
  demand(digestDocument(shape, document) === id, 'digest_mismatch', at, "is not the digest of the document's content");
}

/** Checks a node's three documents, as parsed JSON, against Rey's rules. It names the first rule that they break. */
export function verifyManifests(documents: { operation: unknown; request: unknown; result: unknown }): ManifestVerdict {
  // Each check first proves its document's shape, so the cast is never relied on.
  const { operation, request, result } = documents as Manifests;
  try {
    checkOperation(operation);
    checkSeal(OPERATION, operation, operation.operation.semantic_digest, 'operation.operation.semantic_digest');
    checkRequest(request, operation);
    checkSeal(REQUEST, request, request.request_id, 'request.request_id');
    checkResult({ operation, request, result });
    checkSeal(RESULT, result, result.result_id, 'result.result_id');
    return { valid: true };
  } catch (error) {
    if (!(error instanceof ManifestViolation)) throw error;
    return { valid: false, rule: error.rule, at: error.at, message: error.message };
  }
}
