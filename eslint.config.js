import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each layer of lib/ may import only from those before it. */
const LAYERS = [
  ['binding'],
  ['core'],
  ['generated'],
  ['ops', 'autograd'],
  ['cuda', 'backends'],
  ['distributed'],
  ['nn', 'optim', 'data', 'distributions', 'serialization', 'compile', 'amp'],
  ['datasets', 'train', 'plot', 'safetensors', 'cli'],
];

const layerRules = LAYERS.slice(0, -1).map((layer, index) => ({
  files: layer.map((folder) => `lib/${folder}/**`),
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${LAYERS.slice(index + 1)
              .flat()
              .join('|')})/`,
            message: 'That is a higher layer.',
          },
        ],
      },
    ],
  },
}));

export default defineConfig(
  {
    ignores: [
      'dist',
      'build',
      'reference',
      'test/install/project',
      'test/*/typed-script.ts',
      'lib/generated',
      '*.partial-*',
    ],
  },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // Merging an interface is how a class gains a call signature or generated methods.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
    },
  },
  layerRules,
);
