// What a line of code defines, in any language, by its shape alone.

const NAME = String.raw`([A-Za-z_]\w*)`;
const MODIFIERS = String.raw`(?:(?:export|default|declare|public|private|protected|internal|static|final|abstract|sealed|open|override|async|unsafe|extern|inline|data|const|partial|readonly|suspend|typedef|pub(?:\(\w+\))?)\s+)*`;
const TEMPLATE = String.raw`(?:template\s*<[^{;]*>\s*)?`;
/** What may follow the name of a type. */
const AFTER_TYPE = String.raw`(?:extends|implements|final|internal|private|protected|public|constructor)\b`;
/** C++ puts a macro between `class` and the name, to export it. */
const EXPORT_MACRO = String.raw`(?:[A-Z][A-Z\d_]+(?:\([^()]*\))?\s+(?!${AFTER_TYPE}))?`;
/** A longer line is data. */
const LONGEST_LINE = 300;

const shapes = (...sources: string[]) => sources.map((source) => new RegExp(source));

/** Definitions that other files can use. */
const SHARED = shapes(
  String.raw`^\s*${MODIFIERS}(?:function\s*\*?|def(?:\s+self\.)?|fn|fun|func(?:\s*\([^()]*\))?|sub|macro_rules!)\s*\b${NAME}(?=\s*(?:[(<\[{?!]|$)|\s+\w+(?:,|$))`,
  String.raw`^\s*${TEMPLATE}${MODIFIERS}(?:class|interface|trait|protocol|module|object|record|enum class)\s+${EXPORT_MACRO}${NAME}(?=\s*(?:[({<:]|$)|\s+${AFTER_TYPE})`,
  String.raw`^\s*${TEMPLATE}${MODIFIERS}(?:struct|enum|union)\s+(?:${EXPORT_MACRO}(?=\w+\s*[{:]))?${NAME}(?=\s*(?:[({<:]|$))`,
  String.raw`^\s*${MODIFIERS}type(?:alias)?\s+${NAME}(?=\s*[=<[]|\s+(?!as\b|from\b)[\w*])`,
  String.raw`^\s*#\s*define\s+${NAME}`,
  String.raw`^(?:\s*(?:export|pub(?:\(\w+\))?)\s+)?(?:declare\s+)?(?:const|let|var|val|static)\s+(?:mut\s+)?${NAME}(?=\s*[:=])(?!.*\b(?:require|import)\()`,
  String.raw`^\s*(?:module\.)?exports\.${NAME}\s*=(?!=)`,
  String.raw`^\s*(?:public|protected|internal)\s[\w\s<>,.?[\]]*\s${NAME}\s*(?:\((?!.*;\s*$)|=(?!=)|\{)`,
  // A C function. A prototype ends in a semicolon, and defines nothing.
  String.raw`^(?!return\b|else\b|import\b|from\b)[A-Za-z_][\w\s*&:<>,]*[\s*&:]${NAME}\s*\((?!.*;\s*$)`,
  // A method, or a shell function.
  String.raw`^\s*(?:(?:async|static|get|set)\s+)*(?!(?:if|for|while|switch|catch|function|constructor|return|synchronized|using|when)\b)${NAME}\s*\([^()'"]*\)\s*(?::[^(){}]+)?\{\s*$`,
);

/** Names that belong to their file or their object. They show that a file has a thing of its own by that name. */
const OWN = shapes(
  // In C++, a type may follow `const` or `auto`, and then `::`, `&`, `*` or `<` mostly follows that.
  String.raw`\b(?:const|let|var|val|local|my|auto)\s+(?:mut\s+)?[$@%]?${NAME}(?![\w*<]|::|\s*&)(?!.*\b(?:require|import)\()`,
  String.raw`^\s*(?:export\s+|self\.|this\.|[$@])?${NAME}\s*(?::[^=]{1,60})?(?::=|\?=|=(?![=>]))`,
  String.raw`^\s*(?:private|static)\s[\w\s<>,.?*[\]]*[\s*]${NAME}\s*[(=;[]`,
);

const KEY = /^\s*(?:-\s+|export\s+)?["']?([A-Za-z_][\w-]*)["']?\??\s*(?::(?!:)|=(?![=>]))/;

/** A flag that is declared without its dashes, as in Go, clap and yargs. */
const BARE_FLAGS = shapes(
  String.raw`\b(?:\w*Flags\(\)|flags?|fs)\.(?:Bool|String|Int|Uint|Float|Duration|Count|Var)\w*\((?:&?[\w.]+,\s*)?"(\w[\w-]*)"`,
  String.raw`(?:\blong\s*[(=]\s*|\.option\()["'](\w[\w-]*)["']`,
);

/** Whoever imports a module's default export chooses its name. */
const DEFAULT_EXPORT = shapes(
  String.raw`^\s*(?:export\s+default|module\.exports\s*=)\s*(?:(?:async|function\*?|class)\s+)*${NAME}`,
);

function firstName(patterns: readonly RegExp[], line: string): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  for (const pattern of patterns) {
    const name = pattern.exec(line)?.[1];
    if (name) return name;
  }
}

/** The function, type, macro or constant that a line defines. */
export const definedIn = (line: string) => firstName(SHARED, line);

/** The key, field or variable that a line starts with. */
export const keyIn = (line: string) => firstName([KEY], line);

export const bareFlagIn = (line: string) => firstName(BARE_FLAGS, line);

export const defaultExportIn = (line: string) => firstName(DEFAULT_EXPORT, line);

/** Whether a line, with the one above it, only overrides what is defined elsewhere. */
export const overrides = (line: string, above: string) =>
  /(^|[\s@])override\b/i.test(line) || /^\s*@override\b/i.test(above);

/** Whether a module hands on all the names of another. */
export const exportsAllOfAnother = (code: string) =>
  /^[ \t]*(export\s+\*\s+from\b|from\s+[\w.]+\s+import\s+\*|pub(\(\w+\))?\s+use\s+[\w:]+::\*)/m.test(code);

/** Whether a line gives a name any meaning of its own. */
export function declares(line: string, name: string): boolean {
  // A C++ constructor belongs to a class that is defined elsewhere.
  if (line.includes(`${name}::${name}(`)) return false;
  return definedIn(line) === name || OWN.some((pattern) => firstName([pattern], line) === name);
}
