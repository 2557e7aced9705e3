import { percent } from '../../dice/percent';
import { fairDice } from '../../dice/random';
import { chanceOfYes, LIKELIHOODS, oracleAnswer } from '../../engine/oracle';
import type { Host } from '../host';
import { logRoll, sceneForLog } from './log-roll';
import { addToTray, TRAY } from './tray-rolls.svelte';

/** The answer goes into the running scene's log. Without one, it waits in the tray. */
export async function askOracle(host: Host): Promise<void> {
  const question = await host.ask('Ask a yes-or-no question');
  if (question === undefined) return;
  const options = LIKELIHOODS.map((value) => ({
    label: value.name,
    note: `${percent(chanceOfYes(value))} yes`,
    value,
  }));
  const likelihood = await host.pick('How likely is a yes?', options);
  if (!likelihood) return;
  const answer = oracleAnswer(likelihood, fairDice(20), fairDice(6));
  const rolled = {
    name: `Oracle (${likelihood.name.toLowerCase()})${question && `: ${question}`}`,
    shown: { result: answer, totals: [] },
    note: host.followNote(host.activeNote()),
  };
  const inScene = Boolean(sceneForLog(host));
  addToTray({ ...rolled, logged: inScene && (await logRoll(host, rolled)) });
  if (!inScene) await host.showPane(TRAY);
}
