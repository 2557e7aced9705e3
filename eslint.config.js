import js from '@eslint/js';
import obsidianmd from 'eslint-plugin-obsidianmd';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const LAYERS = ['dice', 'engine', 'notes', 'play', 'ui', 'obsidian'];
const SYSTEMS = ['intrigue', 'pacts', 'morale', 'romance', 'arbitration'];
const OBSIDIAN_GLOBALS = [
  'activeDocument',
  'createDiv',
  'createEl',
  'createFragment',
  'createSpan',
  'createSvg',
];
const source = ['src/**/*.ts', 'src/**/*.svelte'];

const ban = (folders, message) => ({ regex: `^\\.{1,2}/(.*/)?(${folders.join('|')})/`, message });

/** A layer imports only the layers before it, and a system never imports another. */
function imports(layer, system) {
  const later = LAYERS.slice(LAYERS.indexOf(layer) + 1);
  const others = SYSTEMS.filter((other) => other !== system);
  const patterns = [
    ...(later.length ? [ban(later, 'Imports point up the layers, never down.')] : []),
    ...(system ? [ban(others, 'No system imports another.')] : []),
  ];
  const paths = later.length ? [{ name: 'obsidian', message: 'Only src/obsidian imports Obsidian.' }] : [];
  return {
    files: [`src/${layer}/${system ? `${system}/` : ''}**/*.{ts,svelte}`],
    rules: { 'no-restricted-imports': ['error', { patterns, paths }] },
  };
}

const obsidianRules = Object.fromEntries(
  obsidianmd.configs.recommended
    .flatMap((config) => Object.entries(config.rules ?? {}))
    .filter(([name, level]) => name.startsWith('obsidianmd/') && level !== 'off'),
);
const CONTAINER = [
  'SvelteElement[name.name=/^(section|ul|ol|form|fieldset|table|nav)$/] > SvelteStartTag',
  'SvelteStartTag:has(SvelteAttribute[key.name="role"][value.0.value=/^(group|region|log|list|table)$/])',
];
const LABELLED_CONTAINER = {
  selector: `:matches(${CONTAINER.join()}) > SvelteAttribute[key.name="aria-label"]`,
  message: 'Obsidian shows this as a tooltip over the whole container. Use {@attach labelledAs(…)}.',
};
const typed = { projectService: true, extraFileExtensions: ['.svelte'] };

export default defineConfig(
  { ignores: ['dist', 'example-vault', 'test/fixtures'] },
  { files: ['src/**/*.ts'], extends: [obsidianmd.configs.recommended] },
  {
    files: ['src/**/*.svelte'],
    extends: [js.configs.recommended, ts.configs.recommended, svelte.configs.recommended],
    plugins: { obsidianmd },
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { ...obsidianRules, 'no-undef': 'off', 'no-restricted-syntax': ['error', LABELLED_CONTAINER] },
  },
  { files: source, languageOptions: { parserOptions: typed } },
  { files: ['src/**/*.svelte.ts'], rules: { 'no-undef': 'off' } },
  {
    files: ['manifest.json'],
    plugins: { obsidianmd },
    languageOptions: { parser: ts.parser, parserOptions: { extraFileExtensions: ['.json'] } },
    rules: { 'obsidianmd/validate-manifest': 'error' },
  },
  LAYERS.flatMap((layer) => [imports(layer), ...SYSTEMS.map((system) => imports(layer, system))]),
  {
    files: ['src/engine/**/*.ts', 'src/games/*/rules/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'window', 'Promise'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': [
        'error',
        { selector: ':function[async=true]', message: 'Rules never wait.' },
        { selector: 'ImportSpecifier[imported.name="fairDice"]', message: 'Dice are input to a rule.' },
      ],
    },
  },
  {
    files: ['*.{js,mjs}', 'scripts/**/*.mjs', 'test/**/*.{ts,mjs}'],
    extends: [js.configs.recommended, ts.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['{src,test}/**/*.{ts,svelte}'],
    rules: { '@typescript-eslint/no-unused-expressions': ['error', { allowTaggedTemplates: true }] },
  },
  {
    files: ['test/host/**/*.mjs'],
    languageOptions: { globals: Object.fromEntries(OBSIDIAN_GLOBALS.map((name) => [name, 'readonly'])) },
  },
);
