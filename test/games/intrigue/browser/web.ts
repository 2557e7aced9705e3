/** Where each person is on the screen, once all are drawn. */
export async function placesIn(place) {
  await place.locator('.intrigue-web[aria-busy=false]').waitFor();
  return place.locator('.intrigue-web').evaluate((web) => {
    const frame = web.getBoundingClientRect();
    const places = [...web.querySelectorAll('.person')].map((person) => {
      const { x, y } = person.getBoundingClientRect();
      const [name] = person.querySelector('.intrigue-unseen').textContent.split(',');
      return [name, [Math.round(x - frame.x), Math.round(y - frame.y)]];
    });
    return Object.fromEntries(places);
  });
}

export const namesIn = async (place) => Object.keys(await placesIn(place)).sort();

export const personIn = (place, name) => place.locator('.intrigue-web').getByRole('button', { name });
