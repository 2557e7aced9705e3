import axe from 'axe-core';

/** What axe-core finds serious or critical within a locator, as `rule: element`. */
export async function seriousViolations(locator) {
  await locator.page().evaluate(axe.source);
  // Colours are the theme's, not the plugin's.
  const options = { rules: { 'color-contrast': { enabled: false } } };
  const { violations } = await locator.evaluate((el, options) => window.axe.run(el, options), options);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
