// Generated trees of source files.
import { path } from 'zx';
import { importHistory } from './histories.mjs';

const FILES_A_LAYER = 1_000;
const IMPORTS_A_FILE = 10;

/** 5,000 files of 200 lines, about 8 KB each. One line in 20,000 has each `wordN`. @param {string} folder */
export function textTree(folder) {
  /** @param {number} line */
  const lineOf = (line) => `  const value${(line * 7_919) % 99_991} = find(word${line % 20_000}, ${line});\n`;
  const paths = Array.from({ length: 5_000 }, (_, id) => `src/${id % 50}/${id}.ts`);
  /** @param {string} file */
  const textOf = (file) =>
    Array.from({ length: 200 }, (_, line) => lineOf(200 * Number(path.basename(file, '.ts')) + line)).join('');
  return importHistory(folder, [paths], textOf);
}

/** @param {number} id */
export const widePath = (id) => `packages/p${Math.floor(id / 1_000)}/src/m${Math.floor(id / 50) % 20}/file${id}.ts`;

/**
 * Files of 30 lines, about 1.5 KB each, and then 400 commits that each edit three.
 * @param {string} folder @param {number} files
 */
export function wideTree(folder, files) {
  /** @param {string} file @param {number} commit */
  function textOf(file, commit) {
    const id = Number(/(\d+)\.ts$/.exec(file)?.[1]);
    const lineOf = (/** @type {number} */ line) =>
      `export const value${id}x${line} = load${(id * 31 + line) % files}(root, ${line});\n`;
    return `${Array.from({ length: 30 }, (_, line) => lineOf(line)).join('')}run(step${commit});\n`;
  }
  const edits = Array.from({ length: 400 }, (_, commit) =>
    [0, 1, 2].map((step) => widePath(((commit * 37) % 900) + step)),
  );
  return importHistory(folder, [Array.from({ length: files }, (_, id) => widePath(id)), ...edits], textOf);
}

/**
 * Files of ten functions, and then a commit for each five files, which edits a function in three of them.
 * @param {string} folder @param {number} files
 */
export function functionTree(folder, files) {
  /** @param {string} file @param {number} commit */
  function textOf(file, commit) {
    const id = Number(/(\d+)\.ts$/.exec(file)?.[1]);
    const functionOf = (/** @type {number} */ at) =>
      `export function f${id}x${at}(a, b) {\n  if (a && b) return ${at === commit % 10 ? commit : 0};\n  return a;\n}\n`;
    return Array.from({ length: 10 }, (_, at) => functionOf(at)).join('\n');
  }
  const edits = Array.from({ length: files / 5 }, (_, commit) =>
    [0, 1, 2].map((step) => widePath((commit * 37 + step) % files)),
  );
  return importHistory(folder, [Array.from({ length: files }, (_, id) => widePath(id)), ...edits], textOf);
}

/** One file that is a single expression, nested as deep as it has terms. @param {string} folder @param {number} terms */
export function longSum(folder, terms) {
  return importHistory(folder, [['sum.js']], () => `module.exports = ${'"term" + '.repeat(terms)}"";\n`);
}

/**
 * Layers of 1,000 Java files in 50 packages. A file has one class and ten imports that no other file of its layer
 * has: one from the next layers, four from its own, and five from a library.
 * @param {string} folder @param {number} layers
 */
export function javaEstate(folder, layers) {
  return Array.from({ length: layers }, (_, layer) => {
    /** @param {string} file */
    function textOf(file) {
      const id = Number(path.basename(file, '.java').slice(1));
      const imports = Array.from({ length: IMPORTS_A_FILE }, (_, at) => {
        const from = at === 0 ? (layer + 1 + (id % 5)) % layers : layer;
        const other = (id + at) % FILES_A_LAYER;
        return at < 5 ? `com.acme.l${from}.p${other % 50}.C${other}.N${at}` : `org.library.v${layer % 20}.T${id}x${at}`;
      });
      return `package com.acme.l${layer}.p${id % 50};\n${imports.map((name) => `import ${name};\n`).join('')}class C${id} {}\n`;
    }
    const paths = Array.from({ length: FILES_A_LAYER }, (_, id) => `l${layer}/p${id % 50}/C${id}.java`);
    return importHistory(path.join(folder, `layer${layer}`), [paths], textOf);
  });
}
