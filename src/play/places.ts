// Where notes are: their campaigns, their former names, and so what a link means.
import { readScalar } from '../notes/read-value';
import { spelling } from '../notes/slots';
import { unwritten, type Ref } from '../rules/ref';
import { createGroups } from './groups';
import { createRenames, fits, nameKey, type Rename } from './renames';
import { folderOf, type Vault } from './vault';

export const CAMPAIGN_PROPERTY = 'intrigue_campaign';

const marksCampaign = (data: Record<string, unknown> = {}) =>
  Object.keys(data).some(
    (key) =>
      spelling(key) === CAMPAIGN_PROPERTY && readScalar({ type: 'flag' }, data[key], { resolve: String }),
  );

export function createPlaces(vault: Vault, stored: Rename[]) {
  const renames = createRenames(stored);
  const namesakes = createGroups<string>();
  const markers = new Set<string>();
  /** Innermost first. */
  let campaigns: { folder: string; prefix: string }[] = [];

  /** The nearest folder above a note that holds a campaign note, or `''` for the rest of the vault. */
  function campaignOf(path: string): string {
    for (const { folder, prefix } of campaigns) if (path.startsWith(prefix)) return folder;
    return '';
  }

  function mark(path: string, marked: boolean): boolean {
    if (marked === markers.has(path)) return false;
    if (marked) markers.add(path);
    else markers.delete(path);
    const folders = [...markers].map(folderOf).sort((a, b) => b.length - a.length);
    campaigns = folders.map((folder) => ({ folder, prefix: `${folder}/` }));
    return true;
  }

  /** As Obsidian resolves a link, but the source's own campaign comes first, even under a former name. */
  function follow(linkpath: string, source: string): { path?: string; renamed?: boolean } {
    const home = campaignOf(source);
    const isLocal = (path: string) => campaignOf(path) === home;
    const found = vault.resolve(linkpath, source);
    if (found && isLocal(found)) return { path: found };
    const local =
      found && namesakes.of(nameKey(linkpath)).find((path) => isLocal(path) && fits(path, linkpath));
    if (local) return { path: local };
    const former = renames.of(linkpath).filter((path) => vault.exists(path));
    // Notes outside every campaign folder may be shared between campaigns.
    const path = former.find(isLocal) ?? (found ? undefined : former.find((shared) => !campaignOf(shared)));
    return path ? { path, renamed: true } : { path: found };
  }

  return {
    campaignOf,
    follow,
    renames: renames.all,
    remember: renames.remember,
    namesakes: (path: string) => namesakes.of(nameKey(path)),
    resolve: (linkpath: string, source: string): Ref => follow(linkpath, source).path ?? unwritten(linkpath),

    /** The note that a dead link meant before a rename that Obsidian didn't carry into it. */
    renamedTo(linkpath: string, source: string): string | undefined {
      const { path, renamed } = follow(linkpath, source);
      return renamed ? path : undefined;
    },

    /** This and `removed` say whether the campaigns changed. */
    seen(path: string): boolean {
      namesakes.add(nameKey(path), path);
      // A campaign note whose YAML is being retyped must not spill its campaign into the next.
      if (markers.has(path) && vault.hasUnreadBlock(path)) return false;
      return mark(path, marksCampaign(vault.frontmatter(path)));
    },

    removed(path: string): boolean {
      namesakes.remove(nameKey(path), path);
      return mark(path, false);
    },
  };
}

export type Places = ReturnType<typeof createPlaces>;
