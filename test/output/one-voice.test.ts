import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { terminal } from '../../src/present/formats/terminal.js';
import { adit, aditOnPath, folder, start, writeFiles } from '../support/rig.js';

const WIDE = { env: { COLUMNS: '' } };
const tooWide = (text) => text.split('\n').filter((line) => line.length > 80);

test('adit alone fits one screen and names every command, and `help all` describes each', async () => {
  const [alone, help, all] = await Promise.all([[], ['--help'], ['help', 'all']].map((args) => adit(args, WIDE)));
  expect([alone.status, alone.stdout, tooWide(alone.stdout)]).toEqual([0, help.stdout, []]);
  expect(alone.stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(24);
  expect(alone.stdout).toMatch(/^ {2}overview +Show /m);
  expect([all.status, tooWide(all.stdout)]).toEqual([0, []]);
  const described = all.stdout.match(/(?<=^ {2})[a-z][\w-]+/gm);
  expect(described).toEqual(expect.arrayContaining(['check', 'cochange', 'runs']));
  expect(alone.stdout.split(/\s+/)).toEqual(expect.arrayContaining(described));
  expect(all.stdout).toMatch(/--repo <dir> +The repository[\s\S]*--strict +Exit 3/);
});

test("a command's help explains its own flags within the screen, and only names the shared ones", async () => {
  const { stdout } = await adit(['hotspots', '--help'], WIDE);
  expect(tooWide(stdout)).toEqual([]);
  expect(stdout).toMatch(/--sort <choice> +Rank[\s\S]*"sum_of_coupling"/);
  expect(stdout).toMatch(/^Shared flags.*\n {2}--repo --format[\s\S]* --strict/m);
});

test.each([
  [['imapct'], 'impact'],
  [['hotspots', '--tpo', '3'], '--top'],
  [['runs', 'lst'], 'list'],
  [['churn', '--format', 'jsno'], 'json'],
])('%j gets a near match', async (args, near) => {
  expect(await adit(args)).toMatchObject({ status: 1, stderr: expect.stringMatching(`Did you mean "?${near}`) });
});

test('a table that may not be shortened fits any screen, and keeps every character', () => {
  const cell = fc.stringMatching(/^[a-z/ ]{0,90}[a-z]$/);
  const tables = fc.array(fc.boolean(), { minLength: 1, maxLength: 6 }).chain((numeric) =>
    fc.record({
      kind: fc.constant('table'),
      columns: fc.constant(numeric.map((numeric) => ({ label: 'L', numeric }))),
      rows: fc.array(fc.tuple(...numeric.map((it) => (it ? fc.nat().map(String) : cell))), {
        minLength: 1,
        maxLength: 4,
      }),
    }),
  );
  const property = fc.property(tables, fc.integer({ min: 30, max: 120 }), (table, width) => {
    const printed = terminal({ width }).print([table]);
    expect(printed.split('\n').filter((line) => line.length > width)).toEqual([]);
    expect(printed.replace(/[\sL]/g, '')).toBe(table.rows.flat().join('').replaceAll(' ', ''));
  });
  fc.assert(property);
});

describe('completion', () => {
  const SHELLS = {
    bash: (line) =>
      `source <(adit completion bash); read -ra COMP_WORDS <<< '${line}x'; COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); COMP_WORDS[-1]=\${COMP_WORDS[-1]%x}; _adit; printf '%s\\n' "\${COMPREPLY[@]}"`,
    zsh: (line) =>
      `compdef() {}; _files() {}; compadd() { shift; print -l -- $@ }; source <(adit completion zsh); words=(${line}''); CURRENT=$#words; _adit`,
    fish: (line) => `adit completion fish | source; complete -C '${line}'`,
  };
  const has = (shell) => process.env.PATH.split(delimiter).some((it) => existsSync(join(it, shell)));

  for (const [shell, script] of Object.entries(SHELLS)) {
    test.skipIf(!has(shell))(`in ${shell}, of commands, your own workloads, flags and their values`, async () => {
      const cwd = writeFiles(folder(), { '.adit/workloads/hot-mine.yaml': '', '.adit/workloads/hot$(id).yaml': '' });
      const env = { ...aditOnPath(), HOME: folder() };
      for (const [line, expected] of [
        ['adit --jobs 2 hot', ['hot-mine', 'hotspots']],
        ['adit impact a --to', ['--top']],
        ['adit workloads run coupling --history ', ['commits', 'first-parent']],
        ['adit survey --select mi', ['missing']],
        ['adit runs ve', ['verify']],
      ]) {
        const { stdout } = await start(shell, ['-c', script(line)], { cwd, env });
        expect(stdout.trim().split('\n').sort(), line).toEqual(expected);
      }
    });
  }
});
