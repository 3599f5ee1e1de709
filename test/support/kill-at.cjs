// Preloaded to kill the process in the middle of its Nth write: half written, or written and not yet renamed.
const fs = require('node:fs');

let left = Number(process.env.KILL_AT);
const { writeFileSync } = fs;
fs.writeFileSync = (path, bytes, options) => {
  if (!String(path).startsWith(process.env.KILL_UNDER) || --left > 0) return writeFileSync(path, bytes, options);
  writeFileSync(path, process.env.KILL_AT % 2 ? bytes.slice(0, bytes.length >> 1) : bytes, options);
  process.kill(process.pid, 'SIGKILL');
};
require('node:module').syncBuiltinESMExports();
