// Answers a yes-or-no question. A d20 says which, and a d6 whether there is more to it.
export const LIKELIHOODS = [
  { name: 'Even odds', yesOn: 11 },
  { name: 'Likely', yesOn: 7 },
  { name: 'Unlikely', yesOn: 15 },
  { name: 'Almost certain', yesOn: 3 },
  { name: 'Almost impossible', yesOn: 19 },
];

export type Likelihood = (typeof LIKELIHOODS)[number];

export const chanceOfYes = ({ yesOn }: Likelihood): number => (21 - yesOn) / 20;

export const oracleAnswer = ({ yesOn }: Likelihood, d20: number, d6: number): string =>
  (d20 >= yesOn ? 'Yes' : 'No') + (d6 === 1 ? ', but…' : d6 === 6 ? ', and…' : '.');
