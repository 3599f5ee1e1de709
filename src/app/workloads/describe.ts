import { AditError } from '../../kernel/core/errors.js';
import { compareUtf8 } from '../../kernel/core/order.js';
import type { Listing } from '../../kernel/documents/listing.js';
import { operationLimits, outputTypes } from '../../kernel/graph/plan.js';
import { documentFields } from '../../kernel/types/data-types.js';
import {
  isRequired,
  type OperationContract,
  operationName,
  type Parameters,
  type Ports,
} from '../../kernel/types/operation.js';
import { describeType } from '../../kernel/types/values.js';
import type { Workspace } from '../workspace.js';

const INTERNAL = "Internal: it serves adit's own workloads, and may change in any release.";

const origin = ({ catalog }: Workspace, id: string) => (catalog.isBuiltIn(id) ? 'built-in' : 'yours');

function parameterRows(parameters: Parameters) {
  return Object.entries(parameters).map(([name, type]) => {
    return {
      name,
      takes: describeType(type),
      required: isRequired(type),
      default: type.default ?? null,
      doc: type.doc,
    };
  });
}

function portRows(ports: Ports) {
  return Object.entries(ports).map(([name, type]) => {
    if (type.kind === 'any_relation') return { name, type: 'any relation', members: [] };
    const members = type.kind === 'bytes' ? [type.media_type] : Object.keys(documentFields(type));
    return { name, type: `${type.kind} ${operationName(type)}`, members };
  });
}

export async function listWorkloads(workspace: Workspace): Promise<Listing> {
  for (const file of workspace.catalog.shadowedFiles())
    workspace.notice(`${file} is ignored: a built-in has its name.`);
  const workloads = [];
  for (const id of workspace.catalog.workloadIds()) {
    const row = { id, revision: null, origin: origin(workspace, id) };
    try {
      const { revision, summary } = (await workspace.catalog.workload(id)).source.value;
      workloads.push({ ...row, revision, summary });
    } catch (error) {
      if (!(error instanceof AditError)) throw error;
      workloads.push({ ...row, summary: `Cannot be used: ${error.message}` });
    }
  }
  return { schema: 'adit.workloads.v1', tables: { workloads }, columns: ['id', 'summary'] };
}

export async function showWorkload(workspace: Workspace, id: string): Promise<Listing> {
  const { source, identity, parameters, nodes, outputs } = await workspace.catalog.workload(id);
  const { summary } = source.value;
  return {
    schema: 'adit.workload-description.v1',
    headline: [`${operationName(identity)}: ${summary}`],
    facts: { ...identity, summary, origin: origin(workspace, id) },
    tables: {
      parameters: parameterRows(parameters),
      nodes: nodes.map((node) => ({
        id: node.id,
        operation: operationName(node.operation.contract),
        reads: Object.values(node.inputs).map((from) => `${from.node}.${from.port}`),
      })),
      outputs: portRows(outputTypes(outputs, nodes)),
    },
  };
}

function operationFacts({ id, revision, execution, summary, stable = false }: OperationContract) {
  return { id, revision, execution_class: execution, stable, summary };
}

export function listOperations({ catalog }: Workspace): Listing {
  const operations = Object.values(catalog.operations).map(({ contract }) => operationFacts(contract));
  return {
    schema: 'adit.operations.v1',
    columns: ['id', 'revision', 'summary'],
    tables: { operations: operations.sort((a, b) => compareUtf8(a.id, b.id)) },
  };
}

export function showOperation(workspace: Workspace, name: string): Listing {
  const { contract, implementation } = workspace.catalog.operation(name);
  const { family, kind, tools = [] } = contract;
  const limits = operationLimits(contract);
  return {
    schema: 'adit.operation-description.v1',
    headline: [`${operationName(contract)}: ${contract.summary}`],
    facts: {
      ...operationFacts(contract),
      family,
      kind,
      tools,
      implementation,
      limits,
      origin: origin(workspace, contract.id),
    },
    tables: {
      inputs: portRows(contract.inputs),
      outputs: portRows(contract.outputs),
      parameters: parameterRows(contract.parameters),
    },
    notes: [
      ...(workspace.catalog.isBuiltIn(contract.id) && !contract.stable ? [INTERNAL] : []),
      `Class: ${contract.execution}. Tools: ${tools.join(', ') || 'none'}.`,
      `Limits: max_rows ${limits.max_rows}, max_time_ms ${limits.max_time_ms}; --format json lists them all.`,
    ],
  };
}
