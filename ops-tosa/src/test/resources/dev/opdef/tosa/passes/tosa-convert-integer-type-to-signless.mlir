func.func @f(%x: tensor<2xui8>, %c: tensor<i1>, %y: tensor<2xsi16>) -> (tensor<2xi8>, tensor<2xui8>, tensor<2xsi16>) {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %half = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.rescale %x, %m, %s, %half, %zero {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}
      : (tensor<2xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xui8>, tensor<1xi8>) -> tensor<2xi8>
  %b = tosa.cond_if %c : tensor<i1> -> tensor<2xui8> {
    %back = tosa.reverse %x {axis = 0 : i32} : (tensor<2xui8>) -> tensor<2xui8>
    tosa.yield %back : tensor<2xui8>
  } else {
    tosa.yield %x : tensor<2xui8>
  }
  return %r, %b, %y : tensor<2xi8>, tensor<2xui8>, tensor<2xsi16>
}
