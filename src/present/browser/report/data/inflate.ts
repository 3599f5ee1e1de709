import { inflateSync } from 'fflate';

/** Undoes `deflated`. */
export function inflated(base64: string): string {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
  return new TextDecoder().decode(inflateSync(bytes));
}
