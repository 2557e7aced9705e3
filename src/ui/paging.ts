/** The page that is nearest to the one `wanted`, since a list may have shrunk. Pages count from 0. */
export function paging(count: number, size: number, wanted: number) {
  const pages = Math.ceil(count / size);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const [start, end] = [page * size, Math.min(count, (page + 1) * size)];
  return { pages, page, start, end, range: `${start + 1}–${end} of ${count}` };
}
