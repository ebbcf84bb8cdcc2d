"builtin.module"() ({
  "func.func"() <{function_type = (i32, f32, vector<2xf16>, vector<2xi8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: f32, %arg2: vector<2xf16>, %arg3: vector<2xi8>):
    %0 = "math.exp"(%arg2) <{fastmath = #arith.fastmath<afn>}> : (vector<2xf16>) -> vector<2xf16>
    %1:2 = "math.sincos"(%arg1) <{fastmath = #arith.fastmath<none>}> : (f32) -> (f32, f32)
    %2 = "math.isnan"(%arg2) <{fastmath = #arith.fastmath<fast>}> : (vector<2xf16>) -> vector<2xi1>
    %3 = "math.clampf"(%arg1, %1#0, %1#1) <{fastmath = #arith.fastmath<nnan>}> : (f32, f32, f32) -> f32
    %4 = "math.fma"(%arg1, %arg1, %3) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %5 = "math.fpowi"(%arg2, %arg3) <{fastmath = #arith.fastmath<none>}> : (vector<2xf16>, vector<2xi8>) -> vector<2xf16>
    %6 = "math.ctpop"(%arg0) : (i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
