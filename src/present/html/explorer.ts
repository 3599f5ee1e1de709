import type { Explorer } from '../../sdk/explorer.js';
import { builtFile, deflated, htmlPage } from './frame.js';

export function explorerHtml(explorer: Explorer): string {
  const packed = (id: string, text: string) =>
    `<script type="application/octet-stream" id="${id}">${deflated(text)}</script>`;
  return htmlPage({
    title: `${explorer.title}: adit explorer`,
    folder: 'explorer',
    data: [packed('explorer', JSON.stringify(explorer)), packed('worker', builtFile('explorer/worker.js'))].join('\n'),
    // MapLibre cuts shapes into tiles in a worker, which the page starts from its own text.
    allows: 'worker-src blob:',
  });
}
