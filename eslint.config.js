import js from '@eslint/js';
import globals from 'globals';

export default [
  {ignores: ['build*/']},
  js.configs.recommended,
  {rules: {'eqeqeq': 'error', 'no-var': 'error', 'prefer-const': 'error'}},
  {
    // Old school browsers must be able to parse the page.
    files: ['resources/web/*.js'],
    languageOptions: {ecmaVersion: 2017, globals: globals.browser},
    rules: {
      // Before ES2019, a catch has to name the error.
      'no-unused-vars': ['error', {caughtErrors: 'none'}],
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML']
            .map((property) => ({property, message: 'Names must stay text.'})),
      ],
    },
  },
  {files: ['tests/**/*.js'], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
