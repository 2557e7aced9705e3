// Where notes are: their campaigns, their former names, and so what a link means.
import { statName } from '../dice/stat-name';
import { nameOf, unwritten, type Ref } from '../rules/ref';
import { createGroups } from './groups';
import { folderOf, isUnder, type Vault } from './vault';

export const CAMPAIGN_PROPERTY = 'intrigue_campaign';

const RENAMES_KEPT = 2000;

export type Rename = [from: string, to: string];

const folded = (text: string) => text.normalize('NFC').toLowerCase().replace(/\.md$/, '');

/** The name that a path or a link goes by, in any spelling. */
export const nameKey = (path: string): string => folded(nameOf(path));

const fits = (path: string, linkpath: string) => `/${folded(path)}`.endsWith(`/${folded(linkpath)}`);

const marksCampaign = (data: Record<string, unknown> = {}) =>
  Object.keys(data).some((key) => /campaign/i.test(key) && statName(key) === CAMPAIGN_PROPERTY && data[key]);

export function createPlaces(vault: Vault, renames: Rename[]) {
  const namesakes = createGroups<string>();
  const markers = new Set<string>();
  let campaigns: string[] = [];

  /** The nearest folder above a note that holds a campaign note, or `''` for the rest of the vault. */
  const campaignOf = (path: string): string => campaigns.find((folder) => isUnder(path, folder)) ?? '';

  function mark(path: string, marked: boolean): boolean {
    if (marked === markers.has(path)) return false;
    if (marked) markers.add(path);
    else markers.delete(path);
    campaigns = [...markers].map(folderOf).sort((a, b) => b.length - a.length);
    return true;
  }

  /** The note that a dead link meant before a rename that Obsidian didn't carry into it. */
  function renamedTo(linkpath: string, source: string): string | undefined {
    const found = renames.filter(([from, to]) => fits(from, linkpath) && vault.exists(to));
    return found.findLast(([, to]) => campaignOf(to) === campaignOf(source))?.[1];
  }

  return {
    campaignOf,
    renamedTo,
    renames: () => renames,
    namesakes: (path: string) => namesakes.of(nameKey(path)),

    /** As Obsidian resolves it, but a note of that name in the source's own campaign comes first. */
    resolve(linkpath: string, source: string): Ref {
      const found = vault.resolve(linkpath, source);
      if (!found) return renamedTo(linkpath, source) ?? unwritten(linkpath);
      const home = campaignOf(source);
      if (campaignOf(found) === home) return found;
      const local = (path: string) => campaignOf(path) === home && fits(path, linkpath);
      return namesakes.of(nameKey(linkpath)).find(local) ?? found;
    },

    /** This and `removed` say whether the campaigns changed. */
    seen(path: string): boolean {
      namesakes.add(nameKey(path), path);
      return mark(path, marksCampaign(vault.frontmatter(path)));
    },

    removed(path: string): boolean {
      namesakes.remove(nameKey(path), path);
      return mark(path, false);
    },

    remember(from: string, to: string): void {
      const followed = renames.map(([old, now]): Rename => [old, now === from ? to : now]);
      renames = [...followed.filter(([old]) => old !== from && old !== to), [from, to] as Rename];
      renames = renames.slice(-RENAMES_KEPT);
    },
  };
}

export type Places = ReturnType<typeof createPlaces>;
