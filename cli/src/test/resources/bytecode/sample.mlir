// Something of each kind that bytecode holds. Later releases must open what was stored of it.
module @sample attributes {note.unit, note.shared = distinct[0]<"a">} {
  func.func private @types(i0, si7, ui128, index, bf16, f16, f32, f64, f80, f128, tf32, f8E4M3FN,
      none, complex<f32>, tuple<i1, tuple<>>, (i8) -> (i8, i8), tensor<2x?xf32>, tensor<*xi8>,
      tensor<4xf32, "encoded">, vector<4xi8>, vector<2x[4]xf32>, memref<2x?xf32>, memref<*xf32>,
      memref<4xf32, strided<[2], offset: ?>, 3>, memref<*xf32, "space">,
      memref<2x2xf32, affine_map<(a, b) -> (b, a)>>, !tosa.shape<2>, !other.thing<3, "x">)
  func.func private @quantized(!quant.any<i8>, !quant.any<u4<1:9>:f32>,
      !quant.calibrated<f32<-1.0:6.0>>, !quant.uniform<i8<-127:127>:f32, 0.5:-3>,
      !quant.uniform<u8:f16:1, {0.5:200, 0.25}>,
      tensor<2x64x!quant.uniform<i4:f16:{0:1, 1:32}, {{0.5:-2, 0.25}, {1.0:2, 2.0}}>>)
  "other.attributes"() {
    numbers = [true, -1 : i4, -1 : i32, -1, 255 : ui8, -5 : si16, 7 : index, -2 : i100,
               18446744073709551616 : ui128, 1.5 : f16, -0.0, 1.5 : f80, -2.5 : f128, 0.5 : tf32],
    names = ["plain", "\FF\00" : i8, @a, @a::@b::@c, f32, {inner = {}}, #other.thing<1> : i8],
    arrays = [array<i1: true, false>, array<i16: -1, 2>, array<f64>],
    dense = [dense<[1, -2]> : tensor<2xi4>, dense<[[1.0], [2.0]]> : tensor<2x1xf32>,
             dense<true> : vector<9xi1>, dense<[true, false, true]> : tensor<3xi1>,
             dense<(1, 2)> : tensor<2xcomplex<i8>>, dense<> : tensor<0xf32>,
             dense<["a", "b"]> : tensor<2x!other.text>, dense<"a"> : tensor<2x!other.text>,
             sparse<[[0, 1]], [5]> : tensor<2x2xi32>, dense_resource<weights> : tensor<2xi32>,
             dense_resource<missing> : tensor<2xi32>],
    distinct = [distinct[0]<"a">, distinct[1]<"a">, distinct[2]<>],
    set = affine_set<(a)[s] : (a - s >= 0)>
  } : () -> () loc(fused<"why">["a.py":1:2, callsite("f"("b.py":3:4 to :9) at "c.py":5:6 to 7:8)])
  func.func @branches(%flag: i1 loc("flag"), %n: index loc(unknown), %x: f32) -> f32 {
    cf.br ^first
  ^second:
    %later = arith.addf %early, %x fastmath<nnan> : f32 loc(fused["a.py":1:1, "a.py":2:2])
    return %later : f32
  ^first:
    %early = arith.mulf %x, %x : f32
    %buffer = memref.alloc(%n) {alignment = 8} : memref<?xf32>
    %part = memref.subview %buffer[1] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: 1>>
    %sum = scf.for %i = %n to %n step %n iter_args(%so_far = %early) -> f32 {
      %next = arith.addf %so_far, %early : f32
      scf.yield %next : f32
    }
    %number = arith.constant 3 : i32
    cf.switch %number : i32, [default: ^second, 4: ^last(%sum : f32)]
  ^last(%result: f32):
    cf.cond_br %flag, ^second, ^last(%result : f32)
  }
  func.func @model(%image: tensor<1x4xf32>) -> tensor<1x4xf16> {
    %limited = tosa.clamp %image {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<1x4xf32>) -> tensor<1x4xf32>
    %narrow = tosa.cast %limited : (tensor<1x4xf32>) -> tensor<1x4xf16>
    return %narrow : tensor<1x4xf16>
  }
}

{-#
  dialect_resources: {builtin: {weights: "0x080000000100000002000000"}},
  external_resources: {tool: {flag: true, text: "words", data: "0x04000000CAFE"}}
#-}
