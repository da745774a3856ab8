// Astro needs a newer Node than many systems have. On an older one, install Node from conda-forge
// inside node_modules, where `npm run` finds it before the system's. This file must itself run on Node 18.
import { spawnSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, resolve } from 'node:path';
import process from 'node:process';
import semver from 'semver';

const needed = createRequire(import.meta.url)('astro/package.json').engines.node;

function run(command, args, env = process.env) {
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

function provideNode() {
  // There, conda lays its files out otherwise, and a link needs an administrator.
  if (process.platform === 'win32') return false;
  const home = resolve('node_modules/.node');
  if (!run('micromamba', ['create', '-qy', '-p', home, '-c', 'conda-forge', 'nodejs=24']))
    return false;

  // Under the old Node, npm skipped the native bindings that ask for a newer one.
  const env = { ...process.env, PATH: `${home}/bin${delimiter}${process.env.PATH}` };
  const link = resolve('node_modules/.bin/node');
  if (!run('npm', ['install', '--ignore-scripts', '--no-save', '--include=dev'], env)) return false;

  rmSync(link, { force: true });
  symlinkSync('../.node/bin/node', link);
  return true;
}

if (!semver.satisfies(process.version, needed) && !provideNode()) {
  process.stderr.write(
    `Maze Notebook needs Node ${needed}, and this is ${process.version}. Install Node 24, and run npm ci again.\n`,
  );
  process.exitCode = 1;
}
