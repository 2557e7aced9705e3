export default {
  compilerOptions: {
    css: 'external',
    runes: true,
    discloseVersion: false,
    cssHash: ({ hash, css }) => `i-${hash(css)}`,
  },
};
