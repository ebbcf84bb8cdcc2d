// The slope of a line at each of three angles.
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @slope(%angles: vector<3xf32>) -> vector<3xf32> "None" {
    %slopes = spirv.GL.Tan %angles : vector<3xf32>
    spirv.ReturnValue %slopes : vector<3xf32>
  }
}
