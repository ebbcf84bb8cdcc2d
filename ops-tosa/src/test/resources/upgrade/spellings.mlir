// A quantized network, as a converter of TFLite models wrote it
// has: tf_saved_model.index_path = ["x"]
// has: {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}
// has: <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1x!quant.uniform<i8:f32, 5.000000e-01:-1>>
// has: -> tensor<1x6x6x3x!quant.uniform<i8:f32, 5.000000e-01:-1>>
// has: {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
// has: dense_resource<__elided__> : tensor<2x2x2x3xi8>
// has: "tfl.custom"(
!u = !quant.uniform<u8:f32, 0.5:127>
!i = !quant.uniform<i8:f32, 0.5:-1>
!w = !quant.uniform<i8<-127:127>:f32:0, {0.1, 0.2}>
func.func @main(%x: tensor<1x5x5x3x!u> {tf_saved_model.index_path = ["x"]}) -> tensor<1x3x3x2xi32> {
  %0 = "tosa.rescale"(%x) <{double_round = false, input_zp = 127 : i32, multiplier = array<i32: 1073741824>, output_zp = -1 : i32, per_channel = false, scale32 = true, shift = array<i32: 30>}> : (tensor<1x5x5x3x!u>) -> tensor<1x5x5x3x!i>
  %p = "tosa.const"() <{value = dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>}> : () -> tensor<4x2xi32>
  %1 = "tosa.pad"(%0, %p) <{quantization_info = #tosa.pad_quant<input_zp = -1>}> : (tensor<1x5x5x3x!i>, tensor<4x2xi32>) -> tensor<1x7x7x3x!i>
  %w = "tosa.const"() <{value = dense_resource<__elided__> : tensor<2x2x2x3xi8>}> : () -> tensor<2x2x2x3x!w>
  %b = "tosa.const"() <{value = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.conv2d"(%1, %w, %b) <{dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.conv_quant<input_zp = -1, weight_zp = 0>, stride = array<i64: 2, 2>}> : (tensor<1x7x7x3x!i>, tensor<2x2x2x3x!w>, tensor<2xi32>) -> tensor<1x3x3x2xi32>
  %3 = "tfl.custom"(%2) : (tensor<1x3x3x2xi32>) -> tensor<1x3x3x2xi32>
  return %3 : tensor<1x3x3x2xi32>
}
// -----
// Half-way: zero points as attributes of their own
// has: dense<11> : tensor<1xi8>
// has: dense<12> : tensor<1xi8>
// has: dense<13> : tensor<1xi8>
// has: dense<14> : tensor<1xi8>
// has: dense<15> : tensor<1xi8>
// has: dense<16> : tensor<1xi8>
// has: dense<17> : tensor<1xi8>
func.func @f(%a: tensor<1x2x2xi8>, %x: tensor<1x2x2x1xi8>, %v: tensor<1xi8>) {
  %0 = tosa.matmul %a, %a {a_zp = 11 : i32, b_zp = 12 : i32} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x2xi32>
  %1 = "tosa.negate"(%a) <{input1_zp = 13 : i32, output_zp = 14 : i32}> : (tensor<1x2x2xi8>) -> tensor<1x2x2xi8>
  %2 = tosa.avg_pool2d %x {acc_type = i32, input_zp = 15 : i32, kernel = array<i64: 2, 2>, output_zp = 16 : i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>) -> tensor<1x1x1x1xi8>
  %p = tosa.const_shape {value = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.pad %v, %p {input_zp = 17 : i32} : (tensor<1xi8>, !tosa.shape<2>) -> tensor<3xi8>
  return
}
// -----
// Half-way: some parameters of a rescale as operands, and out_shape beside zero points
// has: tosa.rescale %arg0, %arg1, %arg2, %0, %0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true}
// has: tosa.rescale %arg0, %arg1, %arg2, %2, %0 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}
// has: %2 = "tosa.const"() <{values = dense<-56> : tensor<1xi8>}>
// has: {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
func.func @f(%x: tensor<2xi8>, %m: tensor<1xi32>, %s: tensor<1xi8>, %i: tensor<1x1x1x1xf32>, %z: tensor<1xf32>) {
  %0 = tosa.rescale %x, %m, %s {double_round = true, input_zp = 3 : i32, output_zp = 3 : i32, per_channel = false, scale32 = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  %1 = "tosa.rescale"(%x, %m, %s) <{input_unsigned = true, input_zp = 200 : i32, output_unsigned = false, output_zp = 3 : i32, per_channel = false, rounding_mode = "SINGLE_ROUND", scale32 = true}> : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  %2 = tosa.transpose_conv2d %i, %i, %z, %z, %z {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  return
}
// -----
// In LLVM 21 the flags of a rescale alone tell what is unsigned
// has: {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}
func.func @f(%x: tensor<2xui8>, %m: tensor<1xi32>, %s: tensor<1xi8>) {
  %0 = "tosa.rescale"(%x, %m, %s, %s, %s) <{input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = "SINGLE_ROUND", scale32 = true}> : (tensor<2xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return
}
// -----
// Narrow floats and 16-bit integers
// has: {max_val = 0x7C00 : f16, min_val = 0.000000e+00 : f16}
// has: {max_val = 4.480000e+02 : f8E4M3FN, min_val = 0.000000e+00 : f8E4M3FN}
// has: {acc_type = f16,
// has: {acc_type = f32,
// has: {acc_type = i48,
func.func @f(%h: tensor<1x1xf16>, %h1: tensor<1xf16>, %b: tensor<1x1xbf16>, %b1: tensor<1xbf16>, %e: tensor<1xf8E4M3FN>, %i: tensor<1x1xi16>, %w: tensor<1x1xi8>, %i1: tensor<1xi48>) {
  %0 = tosa.clamp %h1 {max_fp = 3.40282347E+38 : f32, max_int = 0 : i64, min_fp = 0.0 : f32, min_int = 0 : i64} : (tensor<1xf16>) -> tensor<1xf16>
  %1 = tosa.clamp %e {max_fp = 3.40282347E+38 : f32, max_int = 0 : i64, min_fp = 0.0 : f32, min_int = 0 : i64} : (tensor<1xf8E4M3FN>) -> tensor<1xf8E4M3FN>
  %2 = tosa.fully_connected %h, %h, %h1 : (tensor<1x1xf16>, tensor<1x1xf16>, tensor<1xf16>) -> tensor<1x1xf16>
  %3 = tosa.fully_connected %b, %b, %b1 : (tensor<1x1xbf16>, tensor<1x1xbf16>, tensor<1xbf16>) -> tensor<1x1xbf16>
  %4 = tosa.fully_connected %i, %w, %i1 {quantization_info = #tosa.conv_quant<input_zp = 0, weight_zp = 0>} : (tensor<1x1xi16>, tensor<1x1xi8>, tensor<1xi48>) -> tensor<1x1xi48>
  return
}
// -----
// An unknown batch
// has: dense<[-1, 4, 4, 1]> : tensor<4xindex>
// has: dense<[-1, 4]> : tensor<2xindex>
// has: -> tensor<?x1x1x2xf32>
func.func @f(%x: tensor<?x5x5x1xf32>, %w: tensor<2x4xf32>, %b: tensor<2xf32>) -> tensor<?x2xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x5x5x1xf32>) -> tensor<?x2x2x1xf32>
  %1 = tosa.reshape %0 {new_shape = array<i64: -9223372036854775808, 4>} : (tensor<?x2x2x1xf32>) -> tensor<?x4xf32>
  %2 = tosa.fully_connected %1, %w, %b : (tensor<?x4xf32>, tensor<2x4xf32>, tensor<2xf32>) -> tensor<?x2xf32>
  return %2 : tensor<?x2xf32>
}
// -----
// A permutation from another dialect or a resource that has another user
// has: {perms = array<i32: 1, 0>} : (tensor<2x3xf32>)
// has: {perms = array<i32: 1, 0>} : (tensor<3x2xf32>)
// has: -> tensor<2xi32> {
// has: <{values = dense_resource<order> : tensor<2xi32>}>
// has: order: "0x040000000100000000000000"
func.func @f(%x: tensor<2x3xf32>) -> tensor<2xi32> {
  %p = arith.constant dense<[1, 0]> : tensor<2xi64>
  %q = "tosa.const"() <{value = dense_resource<order> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.transpose %x, %p : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<3x2xf32>
  %1 = tosa.transpose %0, %q : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %q : tensor<2xi32>
}
{-# dialect_resources: { builtin: { order: "0x040000000100000000000000" } } #-}
// -----
// Quantized types that only agree in their integers
// has: <{values = dense<[1, -8]> : tensor<2xi4>}>
// has: (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
// has: <{values = dense<255> : tensor<2xui8>}>
// has: tosa.cast %arg0 : (tensor<1x2x2x1xi8>) -> tensor<1x2x2x1x!quant.uniform<i8:f32, 5.000000e-01>>
func.func @f(%x: tensor<1x2x2x1xi8>) {
  %0 = "tosa.const"() <{value = dense<[1, -8]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i4:f32, 0.5>>
  %1 = "tosa.const"() <{value = dense<-1> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<u8:f32, 0.5>>
  %2 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x1xi8>) -> tensor<1x1x1x1x!quant.uniform<i8:f32, 0.5>>
  %3 = tosa.mul %2, %2 {shift = 0 : i8} : (tensor<1x1x1x1x!quant.uniform<i8:f32, 0.5>>, tensor<1x1x1x1x!quant.uniform<i8:f32, 0.5>>) -> tensor<1x1x1x1xi32>
  return
}
// -----
// Variables, and a conditional that yields nothing
// has: tosa.variable @v = dense<1.000000e+00> : tensor<2xf32>
// has: tosa.cond_if %arg0 : tensor<i1> -> () {
// has: tosa.variable_write @v, %0
// has: tosa.yield
"tosa.variable"() <{initial_value = dense<1.0> : tensor<2xf32>, name = "v", type = tensor<2xf32>}> : () -> ()
func.func @f(%flag: tensor<i1>) {
  %0 = "tosa.variable.read"() <{name = "v"}> : () -> tensor<2xf32>
  tosa.cond_if %flag {
    tosa.variable.write @v, %0 : tensor<2xf32>
  } else {
  }
  return
}
// -----
// Extra attributes that only look old
// has: {config = "b", domain_name = "d", identifier = "a", implementation_attrs = "", operator_name = "o"}
func.func @f() {
  tosa.custom {config = "b", domain_name = "d", identifier = "a", implementation_attrs = "", operator_name = "o"} : () -> ()
  return
}
