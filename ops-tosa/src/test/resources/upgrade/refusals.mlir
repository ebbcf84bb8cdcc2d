// Operands that are not known
// error: 'tosa.transpose' op cannot be upgraded: needs 'perms' to be a constant whose integers are at hand
// error: 'tosa.pad' op cannot be upgraded: needs 'padding' to be a constant whose integers are at hand
// error: 'tosa.add' op cannot be upgraded: needs 'tensor<?x?xf32>' as 'tensor<1x?x?xf32>', but 'tosa.reshape' can work out only one unknown size
func.func @f(%x: tensor<?x?xf32>, %y: tensor<2x?x?xf32>, %p: tensor<2xi32>) {
  %0 = tosa.transpose %x, %p : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %q = "tosa.const"() {value = dense_resource<__elided__> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %1 = tosa.pad %0, %q : (tensor<?x?xf32>, tensor<2x2xi32>) -> tensor<?x?xf32>
  %2 = tosa.add %1, %y : (tensor<?x?xf32>, tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
  return
}
// -----
// Zero points that no operand can hold
// error: 'tosa.matmul' op cannot be upgraded: needs a_zp to be a value of i8, but got 128
// error: 'tosa.rescale' op cannot be upgraded: needs input_zp to be a value of ui8, but got -1
func.func @f(%a: tensor<1x2x2xi8>, %u: tensor<2xui8>) {
  %0 = tosa.matmul %a, %a {quantization_info = #tosa.matmul_quant<a_zp = 128, b_zp = 0>} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x2xi32>
  %1 = tosa.rescale %u {double_round = false, input_zp = -1 : i32, multiplier = array<i32: 1>, output_zp = 0 : i32, per_channel = false, scale32 = true, shift = array<i8: 2>} : (tensor<2xui8>) -> tensor<2xi8>
  return
}
// -----
// Text that no version wrote
// error: 'tosa.reshape' op cannot be upgraded: needs an array of integers in 'new_shape', but got "flat"
// error: 'tosa.clamp' op attribute 'min_int' is from an earlier version; use 'min_val' and 'max_val', of the input's element type
// error: 'tosa.fully_connected' op cannot be upgraded: lacks the operands or attributes that it had
// error: 'tosa.rescale' op cannot be upgraded: needs one i32 in 'multiplier', or one for each channel, but got []
// error: 'tosa.const' op cannot be upgraded: has both 'value' and 'values'
func.func @f(%x: tensor<2xi8>) {
  %0 = tosa.reshape %x {new_shape = "flat"} : (tensor<2xi8>) -> tensor<2xi8>
  %1 = tosa.clamp %x {min_int = 0} : (tensor<2xi8>) -> tensor<2xi8>
  %2 = tosa.fully_connected %x : (tensor<2xi8>) -> tensor<2xi8>
  %3 = tosa.rescale %x {double_round = false, input_zp = 0 : i32, multiplier = array<i32>, output_zp = 0 : i32, per_channel = false, scale32 = true, shift = array<i8: 2>} : (tensor<2xi8>) -> tensor<2xi8>
  %4 = "tosa.const"() {value = dense<1> : tensor<i8>, values = dense<2> : tensor<i8>} : () -> tensor<i8>
  return
}
