// Each campaign's rules: the settings and its homebrew, worked out once for each change.
import { homebrewNote, readHomebrew, type CheckedHomebrew } from '../../notes/homebrew';
import { snapshotRules, type Rules } from '../../rules/intrigue/rulebook';
import { DEFAULT_INTRIGUE_SETTINGS } from '../../rules/intrigue/settings';
import { EVERYTHING, type Catalogue } from '../catalogue';
import type { Places } from '../places';
import type { Settings } from '../settings';
import { createSignal } from '../signal';
import type { Vault } from '../vault';

interface Sources {
  vault: Vault;
  places: Places;
  catalogue: Catalogue;
  settings: () => Settings;
}

export function createHomebrew({ vault, places, catalogue, settings }: Sources) {
  const campaigns = new Map<string, CheckedHomebrew & { rules: Rules }>();
  const changed = createSignal();

  function forget(): void {
    campaigns.clear();
    changed.notify();
  }

  function read(near: string) {
    const paths = catalogue.all(homebrewNote, near).map(({ path }) => path);
    const checked = readHomebrew(paths.sort().map((path) => [path, vault.frontmatter(path) ?? {}]));
    const chosen = Object.entries(settings()).filter(([key]) => key in DEFAULT_INTRIGUE_SETTINGS);
    return { ...checked, rules: snapshotRules(Object.fromEntries(chosen), checked.tables) };
  }

  catalogue.on(EVERYTHING, forget);
  catalogue.onUpdate(({ kind }) => kind === homebrewNote && forget());

  return {
    forget,
    onChange: changed.listen,

    /** For the campaign of the note at `near`. */
    near(near: string) {
      const campaign = places.campaignOf(near);
      const known = campaigns.get(campaign) ?? read(near);
      campaigns.set(campaign, known);
      return known;
    },
  };
}
