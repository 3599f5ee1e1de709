/** A name and an address, as a commit or a trailer has them. Either can be empty. */
export interface Contact {
  readonly name: string;
  readonly email: string;
}

/** Reads `Name <email>`. */
export function parseContact(written: string): Contact {
  const [, name = '', email = ''] = /^([^<]*)(?:<([^>]*))?/.exec(written)!;
  return { name: name.trim(), email };
}

export const contactText = ({ name, email }: Contact) => `${name} <${email}>`.trimStart();

/** One with no name goes by its address. */
export const shownName = ({ name, email }: Contact) => name.normalize() || email || '(unknown)';

/** For matching what a user typed. */
export const caseless = (text: string) => text.trim().normalize().toLowerCase();
