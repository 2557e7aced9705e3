// For tests of every game at once. The list of features can't be imported here, since it brings in components.
const MODULES = import.meta.glob('../../src/games/*/rules/system.ts', { eager: true, import: 'system' });

export const SYSTEMS = Object.values(MODULES);

export const hasGame = (id) => SYSTEMS.some((system) => system.id === id);
