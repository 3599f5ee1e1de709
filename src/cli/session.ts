import type { Workspace } from '../app/workspace.js';
import type { Listing } from '../kernel/documents/listing.js';
import { renderListing } from '../present/render.js';
import type { Globals } from './globals.js';
import { EXIT, print, screenOf, tellCaveats } from './output.js';

/** What every command of one invocation shares. */
export class Session {
  readonly workspace: Workspace;
  readonly globals: Globals;
  status: number = EXIT.answer;

  constructor(workspace: Workspace, globals: Globals) {
    this.workspace = workspace;
    this.globals = globals;
  }

  /** Whether the format is one that a person reads, and may so be shortened. */
  get isForPeople(): boolean {
    return this.globals.format === 'table' || this.globals.format === 'markdown';
  }

  list(listing: Listing): void {
    print(renderListing(listing, this.globals.format, screenOf(process.stdout)));
    if (this.globals.format === 'csv') tellCaveats(listing.caveats ?? []);
  }
}
