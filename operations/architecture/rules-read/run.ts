import { listOf, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ providers }) => {
  const config = await providers.files.config();
  const rules = (config.rules ?? []).map((rule) => ({
    id: rule.id,
    from: listOf<string>(rule.acyclic ?? rule.from),
    is_acyclic: rule.acyclic !== undefined,
    not_to: listOf<string>(rule.not_to),
    not_to_packages: listOf<string>(rule.not_to_packages),
    except: rule.except ?? [],
    allow_types: rule.allow_types ?? false,
    because: rule.because?.trim() || null,
  }));
  return { outputs: { rules: { rules } } };
};
