import pLimit from 'p-limit';
import { mapValues } from '../core/json.js';
import type { Plan } from '../graph/plan.js';
import type { PlannedNode } from '../graph/typing.js';
import type { PortRef } from '../graph/wiring.js';
import type { Environment } from './environment.js';
import { type Item, isIndex } from './map.js';
import { type FinishedNode, hasNoAnswer, isFinished, type NodeState } from './node-state.js';
import { Visitor } from './visit/visitor.js';

/** Gives each node of a plan its turn once its inputs are there, and skips those whose inputs have no answer. */
export class Scheduler {
  readonly #plan: Plan;
  readonly #environment: Environment;
  readonly #visitor: Visitor;
  readonly #states = new Map<string, NodeState>();
  readonly #failure = new AbortController();

  constructor(plan: Plan, environment: Environment) {
    this.#plan = plan;
    this.#environment = environment;
    this.#visitor = new Visitor(plan, environment, this.#failure.signal);
  }

  /** The first error stops the others. */
  async run(): Promise<NodeState[]> {
    const inTurn = pLimit(this.#environment.jobs);
    const visits = new Map<string, Promise<void>>();
    for (const node of this.#plan.nodes) {
      const visit = async () => {
        const awaited = [node.inputs, ...(node.items ?? []).map(({ outputs }) => outputs)].flatMap(Object.values);
        await Promise.all(awaited.map((from) => visits.get(from.node)));
        this.#states.set(node.id, await inTurn(() => this.#visit(node)));
        this.#environment.onNodeEnd?.(this.#states.size, this.#plan.nodes.length);
      };
      visits.set(node.id, visit());
    }
    try {
      await Promise.all(visits.values());
    } catch (error) {
      this.#failure.abort(error);
      await Promise.allSettled(visits.values());
      throw error;
    } finally {
      this.#visitor.close();
    }
    return this.#plan.nodes.map(({ id }) => this.#states.get(id)!);
  }

  #statesAt(ports: readonly PortRef[]): NodeState[] {
    return ports.map((from) => this.#states.get(from.node)!);
  }

  /** The ports of a map's items that gave every output. */
  #gathered({ items = [] }: PlannedNode): PortRef[] {
    return items
      .map(({ outputs }) => Object.values(outputs))
      .filter((ports) => !this.#statesAt(ports).some(hasNoAnswer))
      .flat();
  }

  #outputAt({ node, port }: PortRef) {
    const { outcome, completeness } = this.#states.get(node) as FinishedNode;
    return { artifact: outcome.outputs[port]!, completeness };
  }

  #itemsOf({ items }: PlannedNode): Item[] | undefined {
    return items?.map(({ key, outputs }) => {
      let state = this.#statesAt(Object.values(outputs)).find(hasNoAnswer);
      while (state && !isFinished(state)) state = this.#statesAt(Object.values(state.node.inputs)).find(hasNoAnswer);
      if (state) return { key, refusal: state.refusal! };
      return { key, outputs: mapValues(outputs, (from) => this.#outputAt(from).artifact) };
    });
  }

  async #visit(node: PlannedNode): Promise<NodeState> {
    const gathers = isIndex(node) ? this.#gathered(node) : undefined;
    const upstream = this.#statesAt(gathers ?? Object.values(node.inputs));
    const blocker = upstream.find(hasNoAnswer);
    if (blocker) {
      const skippedBecause = isFinished(blocker)
        ? `${blocker.node.id} gave no answer (${blocker.refusal!.reason})`
        : blocker.skippedBecause;
      return { node, skippedBecause, log: { id: node.id, how: 'skipped', wall_ms: 0, key: null } };
    }
    const inputs = mapValues(node.inputs, (from) => this.#outputAt(from));
    const ready = { node, upstream: upstream as FinishedNode[], inputs, items: this.#itemsOf(node) };
    return { ...(await this.#visitor.visit(ready)), gathers };
  }
}
