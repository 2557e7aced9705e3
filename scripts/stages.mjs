import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';

/** Prints the stage's output in one piece when it ends, so that no other's is mixed in. */
async function runStage({ name, command, givesWay }, print) {
  const start = Date.now();
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  if (givesWay) setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  const passed = status === 0;
  const verdict = `${name} ${passed ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - start) / 1000)} s`;
  print(`\n=== ${verdict} ===\n${output.trim()}`);
  return { passed, verdict };
}

/** Runs shell commands side by side, each to its end, and says whether all of them passed. */
export async function runStages(stages, print = console.log) {
  print(`Running ${stages.map(({ name }) => name).join(', ')}. Each reports when it ends.`);
  const results = await Promise.all(stages.map((stage) => runStage(stage, print)));
  print(`\n${results.map(({ verdict }) => verdict).join('\n')}`);
  return results.every(({ passed }) => passed);
}
