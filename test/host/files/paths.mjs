export const normalizePath = (path) =>
  path
    .replace(/[\\/]+/g, '/')
    .replace(/^\/|\/$/g, '')
    .replace(/[\u00A0\u202F]/g, ' ')
    .normalize() || '/';

export const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);

export const parentOf = (path) => (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '/');

export const isHidden = (path) => /(^|\/)\./.test(path);

export function joinPath(folder, relative) {
  const parts = [];
  for (const part of `${folder}/${relative}`.split('/')) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/');
}
