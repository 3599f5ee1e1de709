import { AditError, ValueError } from '../../core/errors.js';
import { Refusal } from '../../types/refusal.js';
import type { NoAnswer } from './action.js';

/** As data, which can cross to another process. */
export function toNoAnswer(error: Refusal | AditError): NoAnswer {
  if (error instanceof Refusal) return { kind: 'refusal', ...error.toData() };
  const { message, hint, cause } = error;
  const pointer = error instanceof ValueError ? error.pointer : undefined;
  return { kind: 'error', message, hint, pointer, stack: (cause instanceof Error ? cause : error).stack };
}

export function fromNoAnswer(data: NoAnswer): Refusal | AditError {
  if (data.kind === 'refusal') return Refusal.from(data);
  const { message, hint, pointer, stack } = data;
  const error = pointer ? new ValueError(pointer, message, hint) : new AditError(message, hint);
  return Object.assign(error, { stack });
}
