import { expect, test } from 'vitest';
import { runStages } from '../../scripts/stages.mjs';

const stage = (name, script) => ({ name, command: `node -e "${script}"` });
const fine = { ...stage('fine', 'console.log(1); setTimeout(console.log, 100, 2)'), givesWay: true };

test('stages that all pass make a pass', async () => {
  expect(await runStages([fine, fine], () => {})).toBe(true);
});

test.each([
  ['fails', stage('bad', "console.error('why'); process.exit(3)"), /bad FAILED.*\nwhy/],
  ['is killed', stage('bad', "process.kill(process.pid, 'SIGKILL')"), /bad FAILED/],
  ['is not installed', { name: 'bad', command: 'no-such-program' }, /bad FAILED.*\n.*no-such-program/],
])('a stage that %s fails the run, and the others still report in one piece', async (_, bad, report) => {
  const printed = [];
  expect(await runStages([fine, bad], (text) => printed.push(text))).toBe(false);
  expect(printed.join('\n')).toMatch(report);
  expect(printed.join('\n')).toMatch(/fine passed.*\n1\n2\n/);
});
