// Preloaded to list each sync and each rename, in order, in the file TRACE.
const fs = require('node:fs');

const { fsyncSync, openSync, renameSync } = fs;
const trace = openSync(process.env.TRACE, 'a');
const paths = new Map();
fs.openSync = (path, ...rest) => {
  const handle = openSync(path, ...rest);
  paths.set(handle, path);
  return handle;
};
fs.fsyncSync = (handle) => {
  fsyncSync(handle);
  fs.writeSync(trace, `sync ${paths.get(handle)}\n`);
};
fs.renameSync = (from, to) => {
  renameSync(from, to);
  fs.writeSync(trace, `rename ${from} ${to}\n`);
};
require('node:module').syncBuiltinESMExports();
