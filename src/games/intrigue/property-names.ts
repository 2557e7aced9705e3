/** The GM may rename these properties, since other plugins use the same words. */
export const PROPERTY_DEFAULTS = {
  bondsProperty: 'bonds',
  leverageProperty: 'leverage',
  factionProperty: 'faction',
};

export const RENAMABLE = { bonds: 'bondsProperty', leverage: 'leverageProperty', faction: 'factionProperty' };
