// Constants of each kind, a size of -1, rank 0, and outputs that need a copy.
func.func @f(%x: tensor<2x2xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<2xi32>, tensor<f32>) {
  %blob = "tosa.const"() <{values = dense_resource<weights> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
  %imported = arith.constant dense<[[0.5, 1.5]]> : tensor<1x2xf32>
  %zeros = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %a = tosa.add %x, %blob : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %b = tosa.maximum %a, %imported : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  %c = tosa.identity %b : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %open = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %y = tosa.reshape %c, %open : (tensor<2x2xf32>, !tosa.shape<1>) -> tensor<4xf32>
  %sum = tosa.reduce_sum %y {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  %none = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %scalar = tosa.reshape %sum, %none : (tensor<1xf32>, !tosa.shape<0>) -> tensor<f32>
  return %y, %y, %zeros, %scalar : tensor<4xf32>, tensor<4xf32>, tensor<2xi32>, tensor<f32>
}
{-# dialect_resources: {builtin: {weights: "0x040000000000803F000000400000404000008040"}} #-}

// -----
// Transforms, whose results come as a struct.
func.func @f(%x: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x3xf32>, tensor<1x2x3xf32>) {
  %re, %im = tosa.fft2d %x, %x {inverse = true} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  %a, %b = tosa.rfft2d %im : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
  return %re, %a, %b : tensor<1x2x4xf32>, tensor<1x2x3xf32>, tensor<1x2x3xf32>
}

// -----
// Members whose names differ, and an exporter's note.
func.func @f(%x: tensor<1x2x2xf32>, %y: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.matmul %x, %y, %zero, %zero : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %more = tosa.greater %x, %y {exporter.name = "mask"} : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xi1>
  %s = tosa.select %more, %p, %x : (tensor<1x2x2xi1>, tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  %rows = "tosa.const"() <{values = dense<[[1, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %r = tosa.scatter %x, %rows, %s : (tensor<1x2x2xf32>, tensor<1x2xi32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  return %r : tensor<1x2x2xf32>
}

// -----
// Weights of i4.
func.func @f(%x: tensor<1x2x2x2xi8>) -> tensor<1x2x2x1xi32> {
  %w = "tosa.const"() <{values = dense<[[[[-7, 5]]]]> : tensor<1x1x1x2xi4>}> : () -> tensor<1x1x1x2xi4>
  %b = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %xz = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi4>}> : () -> tensor<1xi4>
  %y = tosa.conv2d %x, %w, %b, %xz, %wz {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32}
      : (tensor<1x2x2x2xi8>, tensor<1x1x1x2xi4>, tensor<1xi32>, tensor<1xi8>, tensor<1xi4>) -> tensor<1x2x2x1xi32>
  return %y : tensor<1x2x2x1xi32>
}

// -----
// Sums of i48.
func.func @f(%x: tensor<1x2x2x2xi16>) -> tensor<1x2x2x2xi16> {
  %w = "tosa.const"() <{values = dense<[[[[-70, 50]]], [[[1, 127]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2xi8>
  %b = "tosa.const"() <{values = dense<[-5000000000, 7]> : tensor<2xi48>}> : () -> tensor<2xi48>
  %z16 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %z8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z48 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %s = tosa.conv2d %x, %w, %b, %z16, %z8 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i48}
      : (tensor<1x2x2x2xi16>, tensor<2x1x1x2xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x2xi48>
  %m = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
  %shift = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.rescale %s, %m, %shift, %z48, %z16 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false}
      : (tensor<1x2x2x2xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<1x2x2x2xi16>
  return %y : tensor<1x2x2x2xi16>
}

// -----
// Quantized types, with unsigned ends.
!u = !quant.uniform<u8:f32, 0.5:128>
!i = !quant.uniform<i8:f32, 0.5>
!w = !quant.uniform<i8<-127:127>:f32:0, {0.25, 0.5}>
!s = !quant.uniform<i32:f32, 0.125>
func.func @f(%x: tensor<1x2x2x2x!u> {tf.name = "x"}) -> tensor<1x2x2x2x!u> attributes {tf.entry = "f"} {
  %one = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %by30 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %by33 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %half = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z32 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %in = tosa.rescale %x, %one, %by30, %half, %z8 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}
      : (tensor<1x2x2x2x!u>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2x!i>
  %w = "tosa.const"() <{values = dense<[[[[-7, 5]]], [[[1, 2]]]]> : tensor<2x1x1x2xi8>}> : () -> tensor<2x1x1x2x!w>
  %b = "tosa.const"() <{values = dense<[3, -4]> : tensor<2xi32>}> : () -> tensor<2x!s>
  %s = tosa.conv2d %in, %w, %b, %z8, %z8 {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32}
      : (tensor<1x2x2x2x!i>, tensor<2x1x1x2x!w>, tensor<2x!s>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2x!s>
  %r = tosa.rescale %s, %one, %by33, %z32, %z8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}
      : (tensor<1x2x2x2x!s>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2x2x!i>
  %k = tosa.clamp %r {min_val = -20 : i8, max_val = 127 : i8} : (tensor<1x2x2x2x!i>) -> tensor<1x2x2x2x!i>
  %y = tosa.rescale %k, %one, %by30, %z8, %half {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}
      : (tensor<1x2x2x2x!i>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2x!u>
  return %y : tensor<1x2x2x2x!u>
}

// -----
// Bitwise ops on booleans, as torch-mlir writes them.
func.func @f(%x: tensor<16xi1>, %y: tensor<16xi1>) -> (tensor<16xi1>, tensor<16xi1>) {
  %n = tosa.bitwise_not %x : (tensor<16xi1>) -> tensor<16xi1>
  %a = tosa.bitwise_and %n, %y : (tensor<16xi1>, tensor<16xi1>) -> tensor<16xi1>
  %o = tosa.bitwise_or %x, %y : (tensor<16xi1>, tensor<16xi1>) -> tensor<16xi1>
  %e = tosa.bitwise_xor %o, %n : (tensor<16xi1>, tensor<16xi1>) -> tensor<16xi1>
  return %a, %e : tensor<16xi1>, tensor<16xi1>
}
