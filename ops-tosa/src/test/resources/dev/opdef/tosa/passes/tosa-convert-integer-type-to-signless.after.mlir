module {
  func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<i1>, %arg2: tensor<2xi16>) -> (tensor<2xi8>, tensor<2xi8>, tensor<2xi16>) {
    %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
    %5 = tosa.cond_if %arg1 : tensor<i1> -> tensor<2xi8> {
      %6 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<2xi8>) -> tensor<2xi8>
      tosa.yield %6 : tensor<2xi8>
    } else {
      tosa.yield %arg0 : tensor<2xi8>
    }
    return %4, %5, %arg2 : tensor<2xi8>, tensor<2xi8>, tensor<2xi16>
  }
}
