import type { Feature } from './feature';
import { scenes } from './scene/feature';

export const FEATURES: Feature[] = [scenes];
