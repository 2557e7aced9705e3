// Each campaign's rules: the settings and its homebrew, worked out once for each change.
import { homebrewNote, readHomebrew, type CheckedHomebrew } from './read';
import { snapshotRules, type Rules } from '../rules/rulebook';
import { DEFAULT_INTRIGUE_SETTINGS } from '../rules/settings';
import { EVERYTHING, type NoteIndex } from '../../../play/index/note-index';
import type { LinkResolver } from '../../../play/index/link-resolver';
import type { Settings } from '../../../play/settings';
import { createSignal } from '../../../play/signal';
import type { Vault } from '../../../play/vault';

interface Sources {
  vault: Vault;
  resolver: LinkResolver;
  noteIndex: NoteIndex;
  settings: () => Settings;
}

export function createHomebrew({ vault, resolver, noteIndex, settings }: Sources) {
  const campaigns = new Map<string, CheckedHomebrew & { rules: Rules }>();
  const changed = createSignal();

  function forget(): void {
    campaigns.clear();
    changed.notify();
  }

  function read(near: string) {
    const paths = noteIndex.all(homebrewNote, near).map(({ path }) => path);
    const checked = readHomebrew(paths.sort().map((path) => [path, vault.frontmatter(path) ?? {}]));
    const chosen = Object.entries(settings()).filter(([key]) => key in DEFAULT_INTRIGUE_SETTINGS);
    return { ...checked, rules: snapshotRules(Object.fromEntries(chosen), checked.tables) };
  }

  noteIndex.on(EVERYTHING, forget);
  noteIndex.onUpdate(({ kind }) => kind === homebrewNote && forget());

  return {
    forget,
    onChange: changed.listen,

    /** For the campaign of the note at `near`. */
    near(near: string) {
      const campaign = resolver.campaignOf(near);
      const known = campaigns.get(campaign) ?? read(near);
      campaigns.set(campaign, known);
      return known;
    },
  };
}
