// The games, one line each.
export { intrigue } from './intrigue/feature';
export { pacts } from './pacts/feature';
export { morale } from './morale/feature';
export { romance } from './romance/feature';
export { arbitration } from './arbitration/feature';
