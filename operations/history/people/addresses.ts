// What an email address says of who is behind it.

const FORGE = /^(?:(\d+)\+)?([^@]+)@users\.noreply\.(github\.com)$|^(?:(\d+)-)?([^@]+)@users\.noreply\.(.*gitlab.*)$/;
/** git-svn puts the repository's id after the address. */
const SVN_ID = /(?<=@.+)@[\da-f-]{36}$/;

const NOBODY =
  /^(none|nobody|unknown|null|devnull|root|(do-?)?no(t)?[-_.]?(reply|e?mail)|anonymous|invalid|your[-_.]?(e?mail|name).*)?@/;
const NOWHERE = /@(localhost(\.localdomain)?|none|\(none\)|unknown|nowhere)?$/;
/** These are a person's own at a domain of their own, as in `me@ann.example`. */
const ANYONE = /^(you|me|user(name)?|name|e?mail|test|admin|git|foo|ubuntu|pi|vagrant|ec2-user)@/;
const ANYWHERE = /@((example|domain|e?mail|gmail|test|bar|github)\.\w+|[^.]+|.*\.(local|internal|\(none\)))$/;
const TEAM =
  /^(team|devs?|developers?|eng|engineering|info|support|office|shared|pair\w*|ops|it|opensource)[@+]|[-_.]team@/;

/** The account behind a forge's no-reply address. */
export function forgeAccount(email: string) {
  const match = FORGE.exec(email.trim().toLowerCase());
  if (!match) return undefined;
  const [id, login, forge] = match[3] ? match.slice(1, 4) : match.slice(4, 7);
  return { id, login: login!, forge: forge! };
}

/** The same for all spellings of one address. Undefined for a placeholder, which is nobody's. */
export function addressKey(email: string): string | undefined {
  const account = forgeAccount(email);
  if (account) return `${account.login}@${account.forge} account`;
  const address = email
    .trim()
    .toLowerCase()
    .replace(SVN_ID, '')
    .replace(/(\+[^@]*)?@(gmail|googlemail)\.com$/, '@gmail.com');
  const isPlaceholder =
    !address.includes('@') ||
    NOBODY.test(address) ||
    NOWHERE.test(address) ||
    (ANYONE.test(address) && ANYWHERE.test(address));
  return isPlaceholder ? undefined : address;
}

/** Whether its very name says that several people may use it. */
export const isTeamAddress = (key: string) => TEAM.test(key);
