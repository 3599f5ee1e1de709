import { Parser } from 'htmlparser2';

/** What a .csproj says, or a file that it imports. Conditions are not weighed, so all that may hold is here. */
export interface BuildFile {
  readonly usings: string[];
  readonly removedUsings: string[];
  /** Routes to other build files. */
  readonly imports: string[];
  /** The names of the projects, packages and assemblies that it refers to, in lower case. */
  readonly references: string[];
  /** Routes to code that it compiles beside its folder's own, up to the first wildcard. */
  readonly compiles: string[];
  /** What else the project is called, in lower case. */
  readonly names: string[];
}

export const projectName = (path: string) =>
  path
    .slice(path.lastIndexOf('/') + 1)
    .replace(/\.\w+proj$/, '')
    .toLowerCase();

function listOf(attribute = ''): string[] {
  const items = attribute.replaceAll('\\', '/').split(';');
  return items.map((item) => item.trim().replace(/^\$\(MSBuild(ThisFile|Project)Directory\)/, './')).filter(Boolean);
}

export function parseBuildFile(text: string): BuildFile {
  const file: BuildFile = { usings: [], removedUsings: [], imports: [], references: [], compiles: [], names: [] };
  let element = '';
  const handlers = {
    onopentag(name: string, { include, remove, project }: Record<string, string>) {
      element = name;
      for (const item of listOf(include)) {
        if (name === 'using') file.usings.push(item);
        if (name === 'compile') file.compiles.push(item.split('*', 1)[0]!);
        if (name === 'projectreference') file.references.push(projectName(item));
        if (name === 'reference' || name === 'packagereference')
          file.references.push(item.split(',', 1)[0]!.toLowerCase());
      }
      if (name === 'using') file.removedUsings.push(...listOf(remove));
      if (name === 'import') file.imports.push(...listOf(project));
    },
    ontext(value: string) {
      if (element === 'assemblyname' || element === 'packageid') file.names.push(value.trim().toLowerCase());
    },
    onclosetag() {
      element = '';
    },
  };
  new Parser(handlers, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true }).end(text);
  return file;
}
