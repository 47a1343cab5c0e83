// An esbuild plugin that empties Three.js's own shaders, a sixth of its download. The one material
// in web/paint/three/material.ts brings its own, and needs only the chunk that is kept here.
import { readFileSync } from "node:fs";

const SHADER = /^((?:var|const) (?!colorspace_pars_fragment\b)[\w$]+ = )".*\\n.*";$/gm;

export const withoutStockShaders = {
  name: "without-stock-shaders",
  setup(build) {
    build.onLoad({ filter: /three\.module\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(SHADER, '$1"";'),
    }));
  },
};
