// Only whether the page's styles work on the phones of .browserslistrc.

// A phone without these loses only a finishing touch.
const features = [
  "properties.accent-color",
  "properties.align-content.flex_context.safe_unsafe",
  "properties.outline",
  "properties.scrollbar-width",
  "selectors.focus-visible",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { allow: { features } }] },
};
