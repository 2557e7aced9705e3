import { nameOf, type Aliases } from '../../engine/ref';
import type { ShellScene } from './running-scene';

/** Who is masked in any open scene. Being unmasked in one scene gives nothing away in another. */
export const openAliases = (scenes: { all(): ShellScene[] }): Aliases =>
  Object.fromEntries(
    scenes
      .all()
      .flatMap((scene) => (scene.isEdit ? [] : Object.entries(scene.history().state.aliases ?? {})))
      .filter(([ref, alias]) => alias && alias !== nameOf(ref)),
  );
