import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;

export const inCi = process.env.CI === 'true';

/** The full path of a program, if it is installed. */
export const findProgram = (name) =>
  [...(process.env.PATH ?? '').split(delimiter), '/usr/bin']
    .map((folder) => join(folder, name))
    .find(existsSync);

/** `sudo` is for CI only: on someone's own computer, that is theirs to type. */
export const canUseApt = () => Boolean(findProgram('apt-get') && (isRoot || (inCi && findProgram('sudo'))));

export function aptInstall(...packages) {
  const [command, ...prefix] = [...(isRoot ? [] : ['sudo', '-n']), 'env', 'DEBIAN_FRONTEND=noninteractive'];
  const apt = (...args) =>
    execFileSync(command, [...prefix, 'apt-get', '-qq', ...args], { stdio: 'inherit' });
  apt('update');
  apt('install', '-y', '--no-install-recommends', ...packages);
}
