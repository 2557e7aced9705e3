import { describe, expect, it, vi } from 'vitest';
import { NoteError } from '../../../src/notes/context';
import { readFrontmatter, splitNote } from '../../../src/notes/yaml/frontmatter';
import { note } from '../vault';

describe('what counts as frontmatter', () => {
  it.each([
    ['no frontmatter', '', 'Text\n---\na: 1\n---\n', {}],
    ['an empty block', '---\n---\n', 'Text', {}],
    ['only comments', '---\n# later\n---\n', '', {}],
    ['a BOM alone', '\uFEFF', 'Text', {}],
    ['a BOM and a block', '\uFEFF---\na: 1\n---\n', 'Text', { a: 1 }],
    ['CRLF', '---\r\na: x\r\nb: y\r\n---\r\n', 'Text', { a: 'x', b: 'y' }],
    ['no final newline', '---\na: 1\n---', '', { a: 1 }],
    ['spaces after the fences', '--- \na: 1\n---\t \n', 'Text', { a: 1 }],
    ['a rule on line 1', '', '---\na: 1\n\nText', {}],
    ['prose between two rules', '---\nOnce upon a time\n---\n', 'Text', {}],
    ['a scene heading', '', '--- Act 3 ---\na: 1\n---\n', {}],
    ['four dashes', '', '---\na: 1\n----\n', {}],
    ['a key that starts with dashes', '---\n---a: 1\nb: 2\n---\n', '', { '---a': 1, b: 2 }],
    ['JSON', '---\n{\n\t"a": 1\n}\n---\n', '', { a: 1 }],
    [
      'a name that gray-matter reads',
      '---\nexcerpt_separator: {toString: 1}\n---\n',
      '',
      { excerpt_separator: { toString: 1 } },
    ],
    ['times and dates', '---\nat: 19:30\non: 2024-01-02\n---\n', '', { at: '19:30', on: '2024-01-02' }],
  ])('%s', (_, head, body, data) => {
    expect(splitNote(head + body)).toEqual({ head, body });
    expect(readFrontmatter(head + body)).toEqual(data);
  });

  it.each(['---js', '---javascript', '--- js', '---\njs'])(
    'runs nothing in a note that starts %j',
    (fence) => {
      expect(readFrontmatter(`${fence}\n(globalThis.hasRun = true)\n---\n`)).toEqual({});
      expect(globalThis.hasRun).toBeUndefined();
    },
  );

  it('reads templates and unquoted links as keys without a warning', () => {
    const warn = vi.spyOn(process, 'emitWarning');
    const data = readFrontmatter(note('on: {{date:YYYY-MM-DD}}\nbonds:\n  [[Corvin]]: 3'));
    expect(data).toEqual({ on: { '{date:YYYY-MM-DD}': null }, bonds: { '[[Corvin]]': 3 } });
    expect(warn).not.toHaveBeenCalled();
    warn.mockRestore();
  });

  it('shares nothing between two readings', () => {
    readFrontmatter(note('a: 1')).a = 2;
    expect(readFrontmatter(note('a: 1'))).toEqual({ a: 1 });
  });
});

describe('YAML that is refused', () => {
  it.each([
    ['a: 1\nat: [[Harbour]] (for now)', /line 3.*Harbour.*in quotes/],
    ['a: 1\r\nb: 2\r\na: 3', /line 4.*a is given twice/],
    ['skills:\n\tpersuasion: 3', /line 3.*Indent with spaces/],
    ['a: 1\nmood: *grim*', /line 3.*needs quotes/],
    ['a: 1\nspirit:\u00a03\nb: 2', /line 3.*no-break/],
    ['spirit:3\nfocus:2', /line 2.*space/],
    ['a: "open', /line 2/],
    ['side_a: [[Ana]], [[Bo]]', /line 2.*whole value in quotes/],
    ['side_a: "[[Ana]]", "[[Bo]]"', /line 2.*list in square brackets/],
    ['[[Ann]]: 1\n[[Ann]]: 2', /line 3.*Ann]] is given twice/],
    ['a: 1\n--- \tb: 2', /line 3.*second document/],
    ['1: a\n"1": b', /line 3.*1 is given twice/],
    ['on: {{date}}\nat: {{@time}}', /line 3, “at: \{\{@time\}\}”/],
  ])('names the line and the cause in %j', (yaml, message) => {
    expect(() => readFrontmatter(note(yaml))).toThrow(NoteError);
    expect(() => readFrontmatter(note(yaml))).toThrow(message);
  });

  it('names line ends that hide the properties', () => {
    expect(() => readFrontmatter('---\ra: 1\r---\rText')).toThrow('bare CR');
  });

  it('stops past 1,000 properties or 256 KB', () => {
    const many = (count) => note(Array.from({ length: count }, (_, i) => `p${i}: 1`).join('\n'));
    expect(Object.keys(readFrontmatter(many(1000)))).toHaveLength(1000);
    expect(() => readFrontmatter(many(1001))).toThrow('1,000 properties');
    expect(() => readFrontmatter(note(`a: ${'李'.repeat(90_000)}`))).toThrow('256 KB');
  });

  it.each([
    ['prose', 'It’s well-known, sir - "yes"!\n'.repeat(7000)],
    ['links', Array.from({ length: 10_000 }, (_, i) => `[[Note ${i}]]`)],
    ['entries', Array.from({ length: 5000 }, (_, i) => ({ with: `[[Note ${i}]]`, rating: -1 }))],
  ])('reads one very long line of %s', (_, value) => {
    expect(readFrontmatter(note(`a: ${JSON.stringify(value)}`))).toEqual({ a: value });
  });

  it.each([
    ['blank lines', `a: 1${'\n'.repeat(100_000)}b: 2`, /blank lines.*Delete them/],
    ['brackets that open', `a: ${'['.repeat(10_000)}`, /nest too deeply/],
    ['lists in lists', `${'- '.repeat(200)}a`, /nest too deeply/],
    ['mistakes on one line', `a: 1\nb: ${']'.repeat(200_000)}`, /line 3.*Unexpected/],
    ['lines of commas', `${','.repeat(2000)}\n`.repeat(120), /line 2.*cannot start with/],
    [
      'lines of commas after a property',
      `a: 1\n${`${','.repeat(2000)}\n`.repeat(120)}`,
      /line 3.*single line/,
    ],
    ['missing commas', `a: [${'"b" '.repeat(50_000)}]`, /line 2.*Missing ,/],
    ['pairs that run together', `a: [${'{b: 1 c: 2},'.repeat(15_000)}]`, /line 2.*not allowed/],
    ['spare commas', `a: [b${','.repeat(200_000)}]`, /line 2.*Unexpected ,/],
    ['bad escapes', `a: "${'\\q'.repeat(100_000)}"`, /line 2.*Invalid escape/],
    ['bad escapes in a key', `"${'\\q'.repeat(100_000)}": a`, /line 2.*Invalid escape/],
    ['reserved marks', `a: [${'@b,'.repeat(60_000)}]`, /line 2.*reserved character/],
  ])('stops at too many %s', (_, yaml, message) => {
    expect(() => readFrontmatter(note(yaml))).toThrow(message);
  });

  it('stops at aliases that multiply or hold themselves', () => {
    const levels = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`);
    expect(() => readFrontmatter(note(['a0: &a0 [x]', ...levels].join('\n')))).toThrow('aliases multiply');
    expect(() => readFrontmatter(note(['a0: &a0 []', ...levels].join('\n')))).toThrow('aliases multiply');
    expect(() => readFrontmatter(note('a: &a [*a]'))).toThrow(NoteError);
  });
});
