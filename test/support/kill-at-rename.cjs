// Preloaded to kill the process just before the Nth file takes its place in a folder.
const fs = require('node:fs');

let left = Number(process.env.KILL_AT);
const { renameSync } = fs;
fs.renameSync = (from, to) => {
  if (String(to).startsWith(process.env.KILL_UNDER) && --left === 0) process.kill(process.pid, 'SIGKILL');
  renameSync(from, to);
};
require('node:module').syncBuiltinESMExports();
