export { percent } from '../dice/percent';
