module {
  func.func @f(%arg0: i32, %arg1: f32, %arg2: vector<2xf16>, %arg3: vector<2xi8>) {
    %0 = math.exp %arg2 fastmath<afn> : vector<2xf16>
    %sin, %cos = math.sincos %arg1 : f32
    %1 = math.isnan %arg2 {fastmath = #arith.fastmath<fast>} : vector<2xf16>
    %2 = math.clampf %arg1 to [%sin, %cos] fastmath<nnan> : f32
    %3 = math.fma %arg1, %arg1, %2 : f32
    %4 = math.fpowi %arg2, %arg3 : vector<2xf16>, vector<2xi8>
    %5 = math.ctpop %arg0 : i32
    return
  }
}
