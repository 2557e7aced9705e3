import type { Feature } from './feature';
import { intrigue } from './intrigue/feature';
import { pacts } from './pacts/feature';
import { scenes } from './scene/feature';

export const FEATURES: Feature[] = [scenes, intrigue, pacts];
