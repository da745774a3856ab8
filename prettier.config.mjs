export default {
  singleQuote: true,
  printWidth: 100,
  astroCompressHTML: 'html',
  plugins: ['prettier-plugin-astro'],
  // These files are listed on the page, beside a maze and a stack.
  overrides: [
    {
      files: ['src/core/{solvers,demos,mistakes}/*.ts'],
      options: { printWidth: 76 },
    },
  ],
};
