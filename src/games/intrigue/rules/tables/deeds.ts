// How the log tells of the game's own approaches, and of the effects that change no number.

export const VERBS: Record<string, string> = {
  charm: 'charm',
  deceive: 'deceive',
  persuade: 'persuade',
  command: 'command',
};

/** Each follows "Ann persuades Cy and". */
export const DEEDS: Record<string, string> = {
  'charm.detail': 'learns how they feel',
  'charm.friend': 'makes a friend',
  'deceive.blame': 'shifts the blame',
  'deceive.belief': 'plants a belief',
  'persuade.delay': 'talks them into waiting',
  'persuade.goal': 'finds common cause',
  'persuade.crowd': 'warms the onlookers',
  'command.obey': 'is obeyed',
  'command.group': 'directs the crowd',
  'command.falter': 'forces them to yield',
  'invoke.test': 'tests their spirit',
  'invoke.vow': 'draws a vow',
  'invoke.response': 'is answered from beyond',
  'invoke.bind': 'binds them by oath',
  'discredit.silence': 'silences the attacker',
  'soften.truth': 'sees the attacker’s true feelings',
  'guard.veil': 'disturbs the Veil',
  'empathy.state': 'learns how they feel',
  'empathy.weakness': 'finds their weakness',
  'empathy.contradiction': 'notices a contradiction',
  'insight.truthful': 'weighs their honesty',
  'insight.falsehood': 'catches a lie',
  'insight.hiding': 'learns what they hide',
  'insight.topic': 'finds their sore point',
  'inquire.question': 'asks a pointed question',
  'inquire.fear': 'learns what they dread',
  'inquire.alliance': 'uncovers a tie',
  'recover.clear': 'shakes off a condition',
  'recover.poise': 'regains poise',
};
