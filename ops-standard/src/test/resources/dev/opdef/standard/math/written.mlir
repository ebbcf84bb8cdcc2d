func.func @f(%a: i32, %f: f32, %v: vector<2xf16>, %n: vector<2xi8>) {
  %0 = math.exp %v fastmath<afn> : vector<2xf16>
  %1:2 = math.sincos %f : f32
  %2 = math.isnan %v {fastmath = #arith.fastmath<fast>} : vector<2xf16>
  %3 = math.clampf %f to [%1#0, %1#1] fastmath<nnan> : f32
  %4 = math.fma %f, %f, %3 : f32
  %5 = math.fpowi %v, %n : vector<2xf16>, vector<2xi8>
  %6 = math.ctpop %a : i32
  return
}
