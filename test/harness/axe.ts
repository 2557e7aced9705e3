import axe from 'axe-core';

/** The theme alone colours its links, its accented button and a callout's title. */
const THEMED = 'a, .mod-cta, .callout-title';

/** What axe-core finds serious or critical within a locator, as `rule: element`. */
export async function seriousViolations(locator) {
  await locator.page().evaluate(axe.source);
  return locator.evaluate(async (el, themed) => {
    const { violations } = await window.axe.run(el, { elementRef: true });
    const isOurs = (id, element) => id !== 'color-contrast' || !element.closest(themed);
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.filter(({ element }) => isOurs(id, element)).map(({ html }) => `${id}: ${html}`),
      );
  }, THEMED);
}
