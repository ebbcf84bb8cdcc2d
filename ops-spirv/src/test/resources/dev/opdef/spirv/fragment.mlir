// A fragment shader with much to simplify, and much that only looks that way.
!image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!images = !spirv.ptr<!spirv.array<4 x !image>, UniformConstant>
!texture = !spirv.sampled_image<!image>
!local = !spirv.ptr<f32, Function>
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, ShaderNonUniform, SampledImageArrayNonUniformIndexing], []> {
  spirv.SpecConstant @gain spec_id(0) = 1.0 : f32
  spirv.GlobalVariable @images bind(0, 0) : !images
  spirv.GlobalVariable @sampler bind(0, 1) : !spirv.ptr<!spirv.sampler, UniformConstant>
  spirv.GlobalVariable @which {location = 0 : i32, flat} : !spirv.ptr<i32, Input>
  spirv.GlobalVariable @color {location = 0 : i32} : !spirv.ptr<vector<4xf32>, Output>
  spirv.func @twice(%x: f32) -> f32 "None" {
    %two = spirv.Constant 2.0 : f32
    %r = spirv.FMul %x, %two {no_contraction} : f32
    spirv.ReturnValue %r : f32
  }
  spirv.func @main() "None" {
    %scale = spirv.Variable : !local
    %zero = spirv.Constant 0 : i32
    %half = spirv.Constant 0.5 : f32
    %which_at = spirv.mlir.addressof @which : !spirv.ptr<i32, Input>
    %which = spirv.Load "Input" %which_at : i32
    %same = spirv.ISub %which, %zero : i32
    %index = spirv.IAdd %same, %zero {non_uniform} : i32
    %all = spirv.mlir.addressof @images : !images
    %one = spirv.AccessChain %all[%index] {non_uniform} : !images, i32 -> !spirv.ptr<!image, UniformConstant>
    %image = spirv.Load "UniformConstant" %one {non_uniform} : !image
    %sampler_at = spirv.mlir.addressof @sampler : !spirv.ptr<!spirv.sampler, UniformConstant>
    %sampler = spirv.Load "UniformConstant" %sampler_at : !spirv.sampler
    %xy = spirv.CompositeConstruct %half, %half : (f32, f32) -> vector<2xf32>
    %texture = spirv.SampledImage %image, %sampler : !image, !spirv.sampler -> !texture
    %first = spirv.ImageSampleImplicitLod %texture, %xy : !texture, vector<2xf32> -> vector<4xf32>
    %gain = spirv.mlir.referenceof @gain : f32
    %doubled = spirv.FunctionCall @twice(%gain) : (f32) -> f32
    %is_first = spirv.IEqual %which, %zero : i32
    spirv.mlir.selection {
      spirv.BranchConditional %is_first, ^then, ^else
    ^then:
      spirv.Store "Function" %scale, %half : f32
      spirv.Branch ^merge
    ^else:
      spirv.Store "Function" %scale, %gain : f32
      spirv.Branch ^merge
    ^merge:
      spirv.mlir.merge
    }
    %is_other = spirv.LogicalNot %is_first : i1
    spirv.mlir.selection {
      spirv.BranchConditional %is_other, ^leave, ^merge
    ^leave:
      spirv.Return
    ^merge:
      spirv.mlir.merge
    }
    %again = spirv.SampledImage %image, %sampler : !image, !spirv.sampler -> !texture
    %second = spirv.ImageSampleImplicitLod %again, %xy : !texture, vector<2xf32> -> vector<4xf32>
    %rough = spirv.FAdd %first, %second {relaxed_precision} : vector<4xf32>
    %fine = spirv.FAdd %first, %second : vector<4xf32>
    %sum = spirv.FAdd %rough, %fine : vector<4xf32>
    %chosen = spirv.Load "Function" %scale : f32
    %factor = spirv.FMul %chosen, %doubled : f32
    %scaled = spirv.VectorTimesScalar %sum, %factor : (vector<4xf32>, f32) -> vector<4xf32>
    %out = spirv.mlir.addressof @color : !spirv.ptr<vector<4xf32>, Output>
    spirv.Store "Output" %out, %scaled : vector<4xf32>
    spirv.Return
  }
  spirv.EntryPoint "Fragment" @main, @images, @sampler, @which, @color
  spirv.ExecutionMode @main "OriginUpperLeft"
}
