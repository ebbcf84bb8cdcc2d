// avg_pool2d with uneven windows, in LLVM 20
// gives: [-5, -128, -57, -124]
func.func @f() -> tensor<1x2x1x2xi8> {
  %v1 = "tosa.const"() {value = dense<[[[[-56, -114], [63, -128], [-59, 49]], [[127, 57], [-79, -118], [5, 8]], [[-104, -128], [74, -51], [127, -121]], [[-21, -101], [-75, -128], [-100, -14]]]]> : tensor<1x4x3x2xi8>} : () -> tensor<1x4x3x2xi8>
  %v2 = "tosa.avg_pool2d"(%v1) {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 3, 3>, kernel = array<i64: 1, 2>, acc_type = i32, quantization_info = #tosa.unary_quant<input_zp = -5, output_zp = -14>} : (tensor<1x4x3x2xi8>) -> tensor<1x2x1x2xi8>
  return %v2 : tensor<1x2x1x2xi8>
}
// -----
// clamp with integers, in LLVM 16
// gives: [127, 5, 65, 52, 88, 5, 5, 5, 20]
func.func @f() -> tensor<9xi8> {
  %0 = "tosa.const"() {value = dense<[127, -43, 65, 52, 88, -128, -12, -72, 20]> : tensor<9xi8>} : () -> tensor<9xi8>
  %1 = "tosa.clamp"(%0) {max_fp = 2.300000e+00 : f32, max_int = 2147483647 : i64, min_fp = 0.000000e+00 : f32, min_int = 5 : i64} : (tensor<9xi8>) -> tensor<9xi8>
  return %1 : tensor<9xi8>
}
// -----
// depthwise_conv2d with integers and uneven windows, in LLVM 17
// gives: [-92239, -46167, 62673, -88100, -89845, -42006, 60189, -104522]
func.func @f() -> tensor<1x2x1x4xi32> {
  %v1 = "tosa.const"() {value = dense<[[[[61, 127], [-53, -59], [-128, 38]], [[-17, -4], [-34, -128], [-80, 122]]]]> : tensor<1x2x3x2xi8>} : () -> tensor<1x2x3x2xi8>
  %v2 = "tosa.const"() {value = dense<[[[[-111, 126], [124, -128]], [[7, 100], [-83, 119]]]]> : tensor<1x2x2x2xi8>} : () -> tensor<1x2x2x2xi8>
  %v3 = "tosa.const"() {value = dense<[-99295, -58431, 60873, -100000]> : tensor<4xi32>} : () -> tensor<4xi32>
  %v4 = "tosa.depthwise_conv2d"(%v1, %v2, %v3) {pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 3>, dilation = array<i64: 1, 2>, quantization_info = #tosa.conv_quant<input_zp = -109, weight_zp = -119>} : (tensor<1x2x3x2xi8>, tensor<1x2x2x2xi8>, tensor<4xi32>) -> tensor<1x2x1x4xi32>
  return %v4 : tensor<1x2x1x4xi32>
}
// -----
// fully_connected with integers, in LLVM 17
// gives: [-99071, 38447, 87584, 84856, -91811, 19016, 100307, 64798]
func.func @f() -> tensor<2x4xi32> {
  %v1 = "tosa.const"() {value = dense<[[-48, -8, 55], [-54, 97, -113]]> : tensor<2x3xi8>} : () -> tensor<2x3xi8>
  %v2 = "tosa.const"() {value = dense<[[68, -36, -101], [12, 1, 83], [113, 41, -87], [-13, -32, 67]]> : tensor<4x3xi8>} : () -> tensor<4x3xi8>
  %v3 = "tosa.const"() {value = dense<[-96958, 21778, 86535, 70415]> : tensor<4xi32>} : () -> tensor<4xi32>
  %v4 = "tosa.fully_connected"(%v1, %v2, %v3) {quantization_info = #tosa.conv_quant<input_zp = -38, weight_zp = -80>} : (tensor<2x3xi8>, tensor<4x3xi8>, tensor<4xi32>) -> tensor<2x4xi32>
  return %v4 : tensor<2x4xi32>
}
// -----
// matmul with integers, in LLVM 16
// gives: [-6231, -20355, 794, -2466]
func.func @f() -> tensor<1x2x2xi32> {
  %v1 = "tosa.const"() {value = dense<[[[2, -128, -34], [51, 51, 73]]]> : tensor<1x2x3xi8>} : () -> tensor<1x2x3xi8>
  %v2 = "tosa.const"() {value = dense<[[[-104, 46], [-57, -29], [2, -12]]]> : tensor<1x3x2xi8>} : () -> tensor<1x3x2xi8>
  %v3 = "tosa.matmul"(%v1, %v2) {quantization_info = #tosa.matmul_quant<a_zp = 69, b_zp = -66>} : (tensor<1x2x3xi8>, tensor<1x3x2xi8>) -> tensor<1x2x2xi32>
  return %v3 : tensor<1x2x2xi32>
}
// -----
// max_pool2d with uneven windows, in LLVM 19
// gives: [103, 120, -86, 42]
func.func @f() -> tensor<1x2x1x2xi8> {
  %v1 = "tosa.const"() {value = dense<[[[[103, 120], [127, 94]], [[-87, -128], [-85, -75]], [[-86, 42], [-128, 127]]]]> : tensor<1x3x2x2xi8>} : () -> tensor<1x3x2x2xi8>
  %v2 = "tosa.max_pool2d"(%v1) {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 3>, kernel = array<i64: 1, 1>} : (tensor<1x3x2x2xi8>) -> tensor<1x2x1x2xi8>
  return %v2 : tensor<1x2x1x2xi8>
}
// -----
// mul with unequal ranks, in LLVM 16
// gives: [-40, 2624, 0, -180, 256, -3920]
func.func @f() -> tensor<2x3xi32> {
  %0 = "tosa.const"() {value = dense<[[8, 82, 0], [36, 8, -80]]> : tensor<2x3xi8>} : () -> tensor<2x3xi8>
  %1 = "tosa.const"() {value = dense<[-5, 32, 49]> : tensor<3xi8>} : () -> tensor<3xi8>
  %2 = "tosa.mul"(%0, %1) {shift = 0 : i32} : (tensor<2x3xi8>, tensor<3xi8>) -> tensor<2x3xi32>
  return %2 : tensor<2x3xi32>
}
// -----
// negate with no zero points, in LLVM 19
// gives: [-56, -127, -127, -82, -57, -110, -127, -127, -70]
func.func @f() -> tensor<9xi8> {
  %v1 = "tosa.const"() {value = dense<[56, 127, 127, 82, 57, 110, 127, 127, 70]> : tensor<9xi8>} : () -> tensor<9xi8>
  %v2 = "tosa.negate"(%v1) : (tensor<9xi8>) -> tensor<9xi8>
  return %v2 : tensor<9xi8>
}
// -----
// negate with zero points, in LLVM 19
// gives: [-7, -128, 45, -128, -22, -100, -128, -116, 20]
func.func @f() -> tensor<9xi8> {
  %0 = "tosa.const"() <{value = dense<[-76, 107, -128, 87, -61, 17, 98, 33, -103]> : tensor<9xi8>}> : () -> tensor<9xi8>
  %1 = tosa.negate %0 {quantization_info = #tosa.unary_quant<input_zp = 11, output_zp = -94>} : (tensor<9xi8>) -> tensor<9xi8>
  return %1 : tensor<9xi8>
}
// -----
// pad with a value, in LLVM 20
// gives: [-128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -34, -19, -128, -128, -128, -18, 0, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128, -128]
func.func @f() -> tensor<6x5xi8> {
  %v1 = "tosa.const"() {value = dense<[[-34, -19], [-18, 0]]> : tensor<2x2xi8>} : () -> tensor<2x2xi8>
  %v2 = "tosa.const_shape"() {value = dense<[2, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %v3 = "tosa.const"() {value = dense<-128> : tensor<i8>} : () -> tensor<i8>
  %v4 = "tosa.pad"(%v1, %v2, %v3) {quantization_info = #tosa.pad_quant<input_zp = -45>} : (tensor<2x2xi8>, !tosa.shape<4>, tensor<i8>) -> tensor<6x5xi8>
  return %v4 : tensor<6x5xi8>
}
// -----
// pad with a zero point, in LLVM 17
// gives: [-52, -52, -52, -52, -52, -52, -52, -52, -1, 14, -52, -52, -128, 94, -52, -52, -52, -52, -52, -52, -52, -52, -52, -52]
func.func @f() -> tensor<6x4xi8> {
  %v1 = "tosa.const"() {value = dense<[[-1, 14], [-128, 94]]> : tensor<2x2xi8>} : () -> tensor<2x2xi8>
  %v2 = "tosa.const"() {value = dense<[[2, 2], [0, 2]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>
  %v3 = "tosa.pad"(%v1, %v2) {quantization_info = #tosa.pad_quant<input_zp = -52>} : (tensor<2x2xi8>, tensor<2x2xi64>) -> tensor<6x4xi8>
  return %v3 : tensor<6x4xi8>
}
// -----
// reduce_sum with the ops that move data before it, in LLVM 16
// gives: [-10, -5, -6, -6]
func.func @f() -> tensor<2x1x2xi32> {
  %v1 = "tosa.const"() {value = dense<[[7, 8, 4, 0, -4, -9], [4, -9, 9, 3, -1, 9]]> : tensor<2x6xi32>} : () -> tensor<2x6xi32>
  %v2 = "tosa.reshape"(%v1) {new_shape = array<i64: 3, -1, 2>} : (tensor<2x6xi32>) -> tensor<3x2x2xi32>
  %v3 = "tosa.const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %v4 = "tosa.transpose"(%v2, %v3) : (tensor<3x2x2xi32>, tensor<3xi32>) -> tensor<2x2x3xi32>
  %v5 = "tosa.tile"(%v4) {multiples = array<i64: 1, 2, 1>} : (tensor<2x2x3xi32>) -> tensor<2x4x3xi32>
  %v6 = "tosa.slice"(%v5) {start = array<i64: 0, 1, 1>, size = array<i64: 2, 3, 2>} : (tensor<2x4x3xi32>) -> tensor<2x3x2xi32>
  %v7 = "tosa.reverse"(%v6) {axis = 1 : i64} : (tensor<2x3x2xi32>) -> tensor<2x3x2xi32>
  %v8 = "tosa.const"() {value = dense<[[[2, -3]]]> : tensor<1x1x2xi32>} : () -> tensor<1x1x2xi32>
  %v9 = "tosa.div"(%v7, %v8) : (tensor<2x3x2xi32>, tensor<1x1x2xi32>) -> tensor<2x3x2xi32>
  %v10 = "tosa.reduce_sum"(%v9) {axis = 1 : i64} : (tensor<2x3x2xi32>) -> tensor<2x1x2xi32>
  return %v10 : tensor<2x1x2xi32>
}
// -----
// rescale with 16-bit multipliers, in LLVM 19
// gives: [-50, -14, 127, 127, -2, -128, 127, -128, 127, 127, 43, -128]
func.func @f() -> tensor<4x3xi8> {
  %0 = "tosa.const"() <{value = dense<[[-12909, -7699, 32767], [21502, -5987, -25518], [22500, -25371, 32767], [14895, 430, -25931]]> : tensor<4x3xi16>}> : () -> tensor<4x3xi16>
  %1 = tosa.rescale %0 {double_round = false, input_zp = 0 : i32, multiplier = array<i32: 29188>, output_zp = 40 : i32, per_channel = false, scale32 = false, shift = array<i8: 22>} : (tensor<4x3xi16>) -> tensor<4x3xi8>
  return %1 : tensor<4x3xi8>
}
// -----
// rescale with a shift of 70, in LLVM 17
// gives: [-5, 68, 3, 32, 22, 3, 9, 9, 3, -4, 18, 3]
func.func @f() -> tensor<4x3xi8> {
  %0 = "tosa.const"() <{value = dense<[[-79, 101, 18], [127, 6, 3], [0, -22, -108], [-72, -3, 46]]> : tensor<4x3xi8>}> : () -> tensor<4x3xi8>
  %1 = "tosa.rescale"(%0) <{double_round = false, input_zp = -34 : i32, multiplier = array<i32: 1535400408, 2076976567, 1564701592>, output_zp = 3 : i32, per_channel = true, scale32 = true, shift = array<i32: 33, 32, 70>}> : (tensor<4x3xi8>) -> tensor<4x3xi8>
  return %1 : tensor<4x3xi8>
}
// -----
// rescale with a zero point on wide data, in LLVM 17
// gives: [-75, -58, -53, -20, -59, -21, -75, 5, -34, -61, -13, 3]
func.func @f() -> tensor<4x3xi8> {
  %v1 = "tosa.const"() {value = dense<[[-13405, -3795, -469], [18471, -3870, 17860], [-13623, 32767, 10611], [-5303, 22800, 31585]]> : tensor<4x3xi16>} : () -> tensor<4x3xi16>
  %v2 = "tosa.rescale"(%v1) {input_zp = -60 : i32, output_zp = -52 : i32, multiplier = array<i32: 1899720544>, shift = array<i32: 40>, scale32 = true, double_round = false, per_channel = false} : (tensor<4x3xi16>) -> tensor<4x3xi8>
  return %v2 : tensor<4x3xi8>
}
// -----
// rescale with double rounding, in LLVM 17
// gives: [2, -25, -57, -72, -43, -62, 8, -68, -61, -57, -97, -8]
func.func @f() -> tensor<4x3xi8> {
  %v1 = "tosa.const"() {value = dense<[[115, 53, -18], [-50, 13, -28], [127, -41, -27], [-17, -107, 92]]> : tensor<4x3xi8>} : () -> tensor<4x3xi8>
  %v2 = "tosa.rescale"(%v1) {input_zp = -126 : i32, output_zp = -106 : i32, multiplier = array<i32: 1926244323>, shift = array<i32: 32>, scale32 = true, double_round = true, per_channel = false} : (tensor<4x3xi8>) -> tensor<4x3xi8>
  return %v2 : tensor<4x3xi8>
}
// -----
// rescale with unsigned data, in LLVM 17
// gives: [255, 255, 255, 249, 243, 255, 247, 255, 255, 255, 218, 255]
func.func @f() -> tensor<4x3xui8> {
  %v1 = "tosa.const"() {value = dense<[[127, 42, 127], [-6, -20, 34], [-11, 44, 90], [127, -76, 127]]> : tensor<4x3xi8>} : () -> tensor<4x3xi8>
  %v2 = "tosa.rescale"(%v1) {input_zp = -45 : i32, output_zp = 232 : i32, multiplier = array<i32: 1897426338>, shift = array<i32: 32>, scale32 = true, double_round = false, per_channel = false} : (tensor<4x3xi8>) -> tensor<4x3xui8>
  return %v2 : tensor<4x3xui8>
}
// -----
// resize with integers, in LLVM 16
// gives: [960, 928, 896, 88, -720, 1496, 900, 304, -540, -1384, 2032, 872, -288, -1168, -2048, 2000, 1260, 520, -132, -784, 1968, 1648, 1328, 904, 480]
func.func @f() -> tensor<1x5x5x1xi32> {
  %0 = "tosa.const"() {value = dense<[[[[60], [56], [-45]], [[127], [-18], [-128]], [[123], [83], [30]]]]> : tensor<1x3x3x1xi8>} : () -> tensor<1x3x3x1xi8>
  %1 = "tosa.resize"(%0) {border = array<i64: 1, 1>, mode = "BILINEAR", offset = array<i64: 0, 0>, scale = array<i64: 4, 2, 4, 2>} : (tensor<1x3x3x1xi8>) -> tensor<1x5x5x1xi32>
  return %1 : tensor<1x5x5x1xi32>
}
// -----
// transpose_conv2d with floats, in LLVM 17
// gives: [-1, 2.0625, 4.375, -8.9375, 21.25, 9.8125, 2.5, 3.25, 12, 6.625, -16.75, 39, -20.25, -13.1875, 2.5, 3.25]
func.func @f() -> tensor<1x2x4x2xf32> {
  %v1 = "tosa.const"() {value = dense<[[[[-0.25, -1.25], [3.75, 3.75]], [[-0.5, 3.75], [-1.25, -4.0]]]]> : tensor<1x2x2x2xf32>} : () -> tensor<1x2x2x2xf32>
  %v2 = "tosa.const"() {value = dense<[[[[-1.5, 2.0], [2.75, 2.25]], [[-4.0, 0.5], [-1.0, -1.75]]], [[[-0.25, -3.0], [1.0, 0.75]], [[2.25, 4.0], [-3.0, -0.25]]]]> : tensor<2x2x2x2xf32>} : () -> tensor<2x2x2x2xf32>
  %v3 = "tosa.const"() {value = dense<[2.5, 3.25]> : tensor<2xf32>} : () -> tensor<2xf32>
  %v4 = "tosa.transpose_conv2d"(%v1, %v2, %v3) {out_pad = array<i64: 0, -1, -1, 1>, stride = array<i64: 1, 2>, out_shape = array<i64: 1, 2, 4, 2>} : (tensor<1x2x2x2xf32>, tensor<2x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x4x2xf32>
  return %v4 : tensor<1x2x4x2xf32>
}
// -----
// transpose_conv2d with integers, in LLVM 19
// gives: [96087, -24230, 96087, -24230, 114295, -13450, 103947, -12131, 88243, -36850, 95208, -32813, 79015, -38562, 89507, -33771, 97729, -15528, 97676, -16257, 102694, -45074, 95517, -33799, 71287, -67528, 83533, -35258]
func.func @f() -> tensor<1x7x2x2xi32> {
  %v1 = "tosa.const"() {value = dense<[[[[94, -79], [127, -14]], [[-42, 127], [-17, 102]], [[-13, -128], [-31, -35]]]]> : tensor<1x3x2x2xi8>} : () -> tensor<1x3x2x2xi8>
  %v2 = "tosa.const"() {value = dense<[[[[46, -85], [48, -62]], [[21, 10], [49, 85]]], [[[86, 81], [127, -26]], [[127, 94], [-15, 127]]]]> : tensor<2x2x2x2xi8>} : () -> tensor<2x2x2x2xi8>
  %v3 = "tosa.const"() {value = dense<[96087, -24230]> : tensor<2xi32>} : () -> tensor<2xi32>
  %v4 = "tosa.transpose_conv2d"(%v1, %v2, %v3) {out_pad = array<i64: 1, 0, -1, 0>, stride = array<i64: 2, 1>, out_shape = array<i64: 1, 7, 2, 2>, quantization_info = #tosa.conv_quant<input_zp = 46, weight_zp = -12>} : (tensor<1x3x2x2xi8>, tensor<2x2x2x2xi8>, tensor<2xi32>) -> tensor<1x7x2x2xi32>
  return %v4 : tensor<1x7x2x2xi32>
}
