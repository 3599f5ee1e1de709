/** Milliseconds since the process started. The global `performance` would load a module that nothing else needs. */
export function elapsedMs(): number {
  return process.uptime() * 1_000;
}
