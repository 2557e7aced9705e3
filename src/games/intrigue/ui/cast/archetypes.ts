import { nameOf, type Ref } from '../../../../engine/ref';
import { freePath } from '../../../../play/vault';
import type { Host } from '../../../../ui/host';
import { archetypeNote, strengthsOf, takeRole, type Role } from '../../cast/archetypes';
import { character, MINOR_NPC, type Character } from '../../rules/notes';
import { statLabel } from '../../rules/stats';
import { temperamentNamed } from '../../rules/tables/temperaments';
import { quickNpc } from '../setup/newcomer';
import { liveCasting } from './live';

export const numbersOf = (stats: Role['stats']): string =>
  Object.entries(stats)
    .map(([stat, value]) => `${statLabel(stat)} ${value}`)
    .join(', ');

/** A sheet for someone who has no note. Enter gives the usual minor NPC. */
export async function improvise(host: Host, ref: Ref, near: string): Promise<Character | undefined> {
  const { roles } = liveCasting(host, near);
  const options = roles.map((role) => {
    const value = quickNpc();
    takeRole(value, role, roles);
    return { label: role.name, note: numbersOf(role.stats), value };
  });
  const usual = { label: 'A minor NPC', note: numbersOf(MINOR_NPC), value: quickNpc() };
  return host.pick(`What is ${nameOf(ref)} like?`, [usual, ...options]);
}

/** Adds an archetype with this character's strengths to the campaign's note of them. */
export async function saveAsArchetype(host: Host, path: Ref, near: string): Promise<void> {
  const name = (await host.ask(`Name the archetype that is like ${nameOf(path)}`))?.trim();
  if (!name) return;
  const { notes, skills } = liveCasting(host, near);
  const home = notes[0]?.path ?? freePath(host.notes, host.folderNear(near, ''), 'Archetypes');
  const kept = [[archetypeNote, home]] as [typeof archetypeNote, string][];
  await host.edit({
    title: `Archetype ${name} saved in ${nameOf(home)}`,
    notes: [[character, path], ...(notes.length ? kept : [])],
    makes: notes.length ? [] : kept,
    lenient: true,
    change(sheetOf) {
      const sheet = sheetOf(character, path);
      const entry = {
        name,
        strengths: strengthsOf(sheet, skills),
        temperament: temperamentNamed(sheet.temperament) ?? null,
      };
      sheetOf(archetypeNote, home).social_archetypes[name] = entry;
    },
  });
}
