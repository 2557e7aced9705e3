// Installs the packages, unless those of the lockfile are there already.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

const { packages } = read('package-lock.json');
const isInstalled = (name) =>
  read(`node_modules/${name}/package.json`)?.version === packages[`node_modules/${name}`].version;

if (!Object.keys(packages[''].devDependencies).every(isInstalled)) {
  // Its output goes to stderr, since `npm pack` prints the tarball's name on stdout.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run', {
    stdio: ['ignore', 2, 2],
  });
}
