import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/*.test-d.ts', '**/testing/**'];
const portable = 'packages/{core,planetary-rover,roborally,dungeon-bowl,formula-de,chariots-of-rubbish}/src/**';

export default defineConfig(
  { ignores: ['**/dist', 'site', '.samples'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['**/packages/*/src/**'], message: 'Import by package name.' }] },
      ],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // Core and the games run unchanged in browsers, and give the same result every time.
    files: [portable],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'Buffer', 'window', 'document', 'console', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-imports': ['error', { patterns: ['node:*', '**/packages/*/src/**'] }],
    },
  },
);
