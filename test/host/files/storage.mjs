// What survives a reload lives in the browser, under the server's id, so the served folder is never touched.
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

export async function openStorage(id) {
  if (localStorage.getItem('vault') !== id) {
    localStorage.clear();
    await outcome(indexedDB.deleteDatabase('edits'));
    localStorage.setItem('vault', id);
  }
  const opening = indexedDB.open('edits');
  opening.onupgradeneeded = () => opening.result.createObjectStore('files');
  const database = await outcome(opening);
  database.onversionchange = () => database.close();
  return {
    /** Every edit so far, as `[path, entry]`; a removed path has `null`. */
    edits: await outcome(database.transaction('files').objectStore('files').getAll()),
    save(edits) {
      const transaction = database.transaction('files', 'readwrite', { durability: 'relaxed' });
      for (const edit of edits) transaction.objectStore('files').put(edit, edit[0]);
      transaction.commit();
      return outcome(transaction);
    },
  };
}

export const recall = (key) => JSON.parse(localStorage.getItem(`app:${key}`));

export function remember(key, value) {
  if (value === null || value === undefined) localStorage.removeItem(`app:${key}`);
  else localStorage.setItem(`app:${key}`, JSON.stringify(value));
}
