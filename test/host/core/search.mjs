/** A score is at most 0, and higher for a match that is whole, early and in a short text. */
function result(matches, text) {
  const spread = matches.length ? matches.at(-1)[1] - matches[0][0] : 0;
  const start = matches[0]?.[0] ?? 0;
  const breaks = Math.max(0, matches.length - 1);
  return { matches, score: matches.length ? -(breaks + spread / 100 + start / 1000 + text.length / 1e4) : 0 };
}

const words = (query) => query.toLowerCase().split(/\s+/).filter(Boolean);

export function prepareFuzzySearch(query) {
  const parts = words(query);
  return (text) => {
    const lower = text.toLowerCase();
    const find = (pieces) => {
      const matches = [];
      for (const piece of pieces) {
        const last = matches.at(-1);
        const at = lower.indexOf(piece, last?.[1]);
        if (at < 0) return null;
        if (last?.[1] === at) last[1] += piece.length;
        else matches.push([at, at + piece.length]);
      }
      return result(matches, text);
    };
    return find(parts) ?? find(parts.join(''));
  };
}

export function sortSearchResults(results) {
  results.sort((a, b) => b.match.score - a.match.score);
}

export function renderMatches(el, text, matches, offset = 0) {
  let done = 0;
  for (const [from, to] of matches ?? []) {
    const start = Math.max(done, from + offset);
    if (to + offset <= start) continue;
    el.appendText(text.slice(done, start));
    done = to + offset;
    el.createSpan({ cls: 'suggestion-highlight', text: text.slice(start, done) });
  }
  el.appendText(text.slice(done));
}

export const renderResults = (el, text, found, offset) => renderMatches(el, text, found?.matches, offset);
