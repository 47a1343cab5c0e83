// The one material: flat and unlit, with no texture. Each corner's `finish` says how it is filled.
//   x, y  how far it is toward the edge of a glow: colour fades out as their length nears 1
//   z     1 to add light to what is behind, 0 to cover it
//   w     how near to white it is
// A flat figure has no use for its matrix's third column, which holds a copy's colour instead.
import { DoubleSide, MeshBasicMaterial } from "three";

export const material = new MeshBasicMaterial({
  transparent: true,
  premultipliedAlpha: true, // so that light is simply a colour with no alpha
  depthTest: false,
  side: DoubleSide,
  forceSinglePass: true,
  vertexColors: true,
});

// Without a graphics card, pixels are most of a frame's cost. So the colour is worked out at the
// corners, and a pixel has only its fade left to do.
const PASSED_ON = "varying vec4 tint; varying vec2 fade;";

material.onBeforeCompile = (shader) => {
  shader.vertexShader = `attribute vec4 finish; ${PASSED_ON}
    void main() {
      vec4 paint = color * instanceMatrix[2];
      tint = vec4(mix(paint.rgb, vec3(1.0), finish.w), 1.0 - finish.z) * paint.a;
      fade = finish.xy;
      gl_Position = projectionMatrix * (instanceMatrix * vec4(position.xy, 0.0, 1.0));
    }`;
  shader.fragmentShader = `${PASSED_ON}
    void main() {
      float left = max(0.0, 1.0 - dot(fade, fade));
      gl_FragColor = tint * (left * left * left);
    }`;
};
