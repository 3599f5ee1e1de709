import type { Json, JsonObject } from '../kernel/core/json.js';

/** `.adit/config.yaml`, as schemas/config.schema.json describes it. Its other sections are for probes to read. */
export interface Config {
  readonly defaults?: JsonObject | null;
  readonly workloads?: Readonly<Record<string, JsonObject | null>> | null;
  readonly [section: string]: Json | undefined;
}
