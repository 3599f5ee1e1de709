/** Between steps of synchronous work: lets the time limit, Ctrl-C and a cancelled call in. */
export async function pace(signal: AbortSignal): Promise<void> {
  await new Promise(setImmediate);
  signal.throwIfAborted();
}
