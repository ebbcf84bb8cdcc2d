// The sum comes first, and then the carry.
spirv.func @f(%x: i16) -> i16 "None" {
  %zero = spirv.Constant 0 : i16
  %both = spirv.IAddCarry %zero, %x : !spirv.struct<(i16, i16)>
  %sum = spirv.CompositeExtract %both[0 : i32] : !spirv.struct<(i16, i16)>
  spirv.ReturnValue %sum : i16
}
// becomes
spirv.func @f(%x: i16) -> i16 "None" {
  spirv.ReturnValue %x : i16
}
// -----
// An insertion has changed a piece of the column that is taken, but not the other.
spirv.func @f(%x: f32, %u: vector<3xf32>, %v: vector<3xf32>) -> vector<3xf32> "None" {
  %m = spirv.CompositeConstruct %u, %v : (vector<3xf32>, vector<3xf32>) -> !spirv.matrix<2 x vector<3xf32>>
  %n = spirv.CompositeInsert %x, %m[1 : i32, 2 : i32] : f32 into !spirv.matrix<2 x vector<3xf32>>
  %first = spirv.CompositeExtract %n[0 : i32] : !spirv.matrix<2 x vector<3xf32>>
  %second = spirv.CompositeExtract %n[1 : i32] : !spirv.matrix<2 x vector<3xf32>>
  %r = spirv.FAdd %first, %second : vector<3xf32>
  spirv.ReturnValue %r : vector<3xf32>
}
// becomes
spirv.func @f(%x: f32, %u: vector<3xf32>, %v: vector<3xf32>) -> vector<3xf32> "None" {
  %m = spirv.CompositeConstruct %u, %v : (vector<3xf32>, vector<3xf32>) -> !spirv.matrix<2 x vector<3xf32>>
  %n = spirv.CompositeInsert %x, %m[1 : i32, 2 : i32] : f32 into !spirv.matrix<2 x vector<3xf32>>
  %second = spirv.CompositeExtract %n[1 : i32] : !spirv.matrix<2 x vector<3xf32>>
  %r = spirv.FAdd %u, %second : vector<3xf32>
  spirv.ReturnValue %r : vector<3xf32>
}
// -----
// Remainders do not collapse around a zero, nor by a divisor that is no factor.
spirv.func @f(%x: i16) -> i16 "None" {
  %ten = spirv.Constant 10 : i16
  %zero = spirv.Constant 0 : i16
  %four = spirv.Constant 4 : i16
  %a = spirv.UMod %x, %ten : i16
  %b = spirv.UMod %a, %zero : i16
  %c = spirv.UMod %b, %ten : i16
  %d = spirv.UMod %c, %four : i16
  spirv.ReturnValue %d : i16
}
// -----
// An op may use its own result in a graph region, and in a block that nothing reaches.
%one = spirv.Constant 1 : i16
%again = spirv.IMul %again, %one : i16
spirv.func @f(%x: i16) -> i16 "None" {
  spirv.ReturnValue %x : i16
^never:
  %zero = spirv.Constant 0 : i16
  %y = spirv.BitwiseOr %y, %zero : i16
  spirv.ReturnValue %y : i16
}
// -----
// A decorated op is not folded, rewritten or looked through.
spirv.func @f(%x: i32) -> i32 "None" {
  %zero = spirv.Constant 0 : i32
  %half = spirv.Constant 0.5 : f32
  %index = spirv.IAdd %x, %zero {non_uniform} : i32
  %flipped = spirv.Not %index : i32 {relaxed_precision}
  %back = spirv.Not %flipped : i32
  %exact = spirv.FMul %half, %half {no_contraction} : f32
  %whole = spirv.ConvertFToS %exact : f32 to i32
  %r = spirv.IAdd %back, %whole : i32
  spirv.ReturnValue %r : i32
}
// -----
// Nothing is known of a specialization constant, or of an array that it gives the length of.
spirv.SpecConstant @n spec_id(0) = 1 : i32
spirv.func @f(%x: i32, %p: !spirv.ptr<!spirv.array<@n x i32>, Function>) -> i32 "None" {
  %two = spirv.Constant 2 : i32
  %n = spirv.mlir.referenceof @n : i32
  %four = spirv.SpecConstantOperation wraps "spirv.IMul"(%two, %two) : (i32, i32) -> i32
  %twos = spirv.EXT.CompositeConstructReplicate %two : i32 -> !spirv.array<@n x i32>
  spirv.Store "Function" %p, %twos : !spirv.array<@n x i32>
  %scaled = spirv.IMul %x, %n : i32
  %r = spirv.IAdd %scaled, %four : i32
  spirv.ReturnValue %r : i32
}
// -----
// A module that only stores halves cannot have one as a constant.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, StorageBuffer16BitAccess], []> {
  spirv.func @f(%p: !spirv.ptr<f16, StorageBuffer>) "None" {
    %one = spirv.Constant 1.0 : f32
    %half = spirv.FConvert %one : f32 to f16
    spirv.Store "StorageBuffer" %p, %half : f16
    spirv.Return
  }
}
// -----
// This module may round in another way than evaluation does.
spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, RoundingModeRTZ], []> {
  spirv.func @f() -> f32 "None" {
    %one = spirv.Constant 1.0 : f32
    %three = spirv.Constant 3.0 : f32
    %third = spirv.FDiv %one, %three : f32
    spirv.ReturnValue %third : f32
  }
}
// -----
// A selection that only returns has an effect.
spirv.func @f(%done: i1, %p: !spirv.ptr<i1, Function>) "None" {
  spirv.mlir.selection {
    spirv.BranchConditional %done, ^leave, ^merge
  ^leave:
    spirv.Return
  ^merge:
    spirv.mlir.merge
  }
  spirv.Store "Function" %p, %done : i1
  spirv.Return
}
// -----
// Before 1.4, one condition cannot pick a vector.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.func @f(%c: i1, %p: !spirv.ptr<vector<2xf32>, Function>, %a: vector<2xf32>, %b: vector<2xf32>) "None" {
    spirv.mlir.selection {
      spirv.BranchConditional %c, ^then, ^else
    ^then:
      spirv.Store "Function" %p, %a : vector<2xf32>
      spirv.Branch ^merge
    ^else:
      spirv.Store "Function" %p, %b : vector<2xf32>
      spirv.Branch ^merge
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
}
// -----
// Reads that are volatile by a flag, a variable or a member stay, and so do atomic ones.
spirv.GlobalVariable @plain : !spirv.ptr<i32, Workgroup>
spirv.GlobalVariable @marked {volatile} : !spirv.ptr<i32, Workgroup>
spirv.GlobalVariable @buffer : !spirv.ptr<!spirv.struct<(i32 [0, Volatile])>, StorageBuffer>
spirv.func @f() "None" {
  %zero = spirv.Constant 0 : i32
  %plain = spirv.mlir.addressof @plain : !spirv.ptr<i32, Workgroup>
  %flagged = spirv.Load "Workgroup" %plain ["Volatile"] : i32
  %atomic = spirv.AtomicLoad <Device> <None> %plain : !spirv.ptr<i32, Workgroup>
  %marked = spirv.mlir.addressof @marked : !spirv.ptr<i32, Workgroup>
  %whole = spirv.Load "Workgroup" %marked : i32
  %buffer = spirv.mlir.addressof @buffer : !spirv.ptr<!spirv.struct<(i32 [0, Volatile])>, StorageBuffer>
  %member = spirv.AccessChain %buffer[%zero] : !spirv.ptr<!spirv.struct<(i32 [0, Volatile])>, StorageBuffer>, i32 -> !spirv.ptr<i32, StorageBuffer>
  %part = spirv.Load "StorageBuffer" %member : i32
  spirv.Return
}
// -----
spirv.func @f(%x: f32) "None" {
  %p = spirv.Variable : !spirv.ptr<f32, Function>
  %unused = spirv.Load "Function" %p : f32
  %slope = spirv.DPdx %x : f32
  spirv.Return
}
// becomes
spirv.func @f(%x: f32) "None" {
  spirv.Return
}
// -----
// A long array of zeros needs no replicated composite.
spirv.func @f() -> !spirv.array<64 x f32> "None" {
  %rows = spirv.Constant #spirv.zero<!spirv.array<2 x !spirv.array<64 x f32>>>
  %row = spirv.CompositeExtract %rows[1 : i32] : !spirv.array<2 x !spirv.array<64 x f32>>
  spirv.ReturnValue %row : !spirv.array<64 x f32>
}
// becomes
spirv.func @f() -> !spirv.array<64 x f32> "None" {
  %row = spirv.Constant #spirv.zero<!spirv.array<64 x f32>>
  spirv.ReturnValue %row : !spirv.array<64 x f32>
}
// -----
// Two billion zeros are not spelled out.
spirv.func @f() -> !spirv.array<2000000000 x f32> "None" {
  %zeros = spirv.Constant #spirv.zero<!spirv.array<2000000000 x f32>>
  %one = spirv.Constant 1.0 : f32
  %r = spirv.CompositeInsert %one, %zeros[3 : i32] : f32 into !spirv.array<2000000000 x f32>
  spirv.ReturnValue %r : !spirv.array<2000000000 x f32>
}
