/** The GM may rename these two properties, since other plugins use the same words. */
export const PROPERTY_DEFAULTS = { bondsProperty: 'bonds', leverageProperty: 'leverage' };

export const RENAMABLE = { bonds: 'bondsProperty', leverage: 'leverageProperty' };
