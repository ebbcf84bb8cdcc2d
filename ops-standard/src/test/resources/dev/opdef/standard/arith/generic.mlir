"builtin.module"() ({
  "func.func"() <{function_type = (i32, vector<4xi8>, tensor<?x2xi16>, index) -> (), sym_name = "integers"}> ({
  ^bb0(%arg8: i32, %arg9: vector<4xi8>, %arg10: tensor<?x2xi16>, %arg11: index):
    %26 = "arith.addi"(%arg8, %arg8) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %27 = "arith.addi"(%arg8, %26) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32
    %28 = "arith.addi"(%arg9, %arg9) <{overflowFlags = #arith.overflow<nsw, nuw>}> : (vector<4xi8>, vector<4xi8>) -> vector<4xi8>
    %29 = "arith.addi"(%arg10, %arg10) <{overflowFlags = #arith.overflow<none>}> {tag = "t"} : (tensor<?x2xi16>, tensor<?x2xi16>) -> tensor<?x2xi16>
    %30 = "arith.addi"(%arg11, %arg11) <{overflowFlags = #arith.overflow<nuw>}> : (index, index) -> index
    %31 = "arith.cmpi"(%arg8, %27) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %32 = "arith.cmpi"(%arg9, %28) <{predicate = 9 : i64}> : (vector<4xi8>, vector<4xi8>) -> vector<4xi1>
    %33 = "arith.cmpi"(%arg10, %29) <{predicate = 2 : i64}> : (tensor<?x2xi16>, tensor<?x2xi16>) -> tensor<?x2xi1>
    %34 = "arith.extsi"(%arg8) : (i32) -> i64
    %35 = "arith.extsi"(%arg9) {tag} : (vector<4xi8>) -> vector<4xi32>
    %36 = "arith.extsi"(%33) : (tensor<?x2xi1>) -> tensor<?x2xi8>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, vector<[2]xbf16>, tensor<*xf16>) -> (), sym_name = "floats"}> ({
  ^bb0(%arg5: f32, %arg6: vector<[2]xbf16>, %arg7: tensor<*xf16>):
    %21 = "arith.addf"(%arg5, %arg5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %22 = "arith.addf"(%arg5, %21) <{fastmath = #arith.fastmath<fast>}> : (f32, f32) -> f32
    %23 = "arith.addf"(%arg6, %arg6) <{fastmath = #arith.fastmath<nnan,ninf>}> : (vector<[2]xbf16>, vector<[2]xbf16>) -> vector<[2]xbf16>
    %24 = "arith.addf"(%arg7, %arg7) <{fastmath = #arith.fastmath<fast>}> : (tensor<*xf16>, tensor<*xf16>) -> tensor<*xf16>
    %25 = "arith.addf"(%arg5, %arg5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "constants"}> ({
    %10 = "arith.constant"() <{value = -1 : i8}> : () -> i8
    %11 = "arith.constant"() <{value = -1 : index}> : () -> index
    %12 = "arith.constant"() <{value = -1 : index}> : () -> index
    %13 = "arith.constant"() <{value = 123456789012345678901234567890 : i128}> : () -> i128
    %14 = "arith.constant"() <{value = true}> {tag} : () -> i1
    %15 = "arith.constant"() <{value = false}> : () -> i1
    %16 = "arith.constant"() <{value = 1 : i64}> : () -> i64
    %17 = "arith.constant"() <{value = 5.000000e-01 : f16}> : () -> f16
    %18 = "arith.constant"() <{value = dense<1> : vector<[2]xui8>}> : () -> vector<[2]xui8>
    %19 = "arith.constant"() <{value = sparse<0, 1.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
    %20 = "ub.poison"() <{value = #ub.poison}> : () -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i32, f32, tensor<?xf32>, memref<3xi32>) -> (), sym_name = "others"}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: f32, %arg3: tensor<?xf32>, %arg4: memref<3xi32>):
    %0:2 = "arith.addui_extended"(%arg1, %arg1) : (i32, i32) -> (i32, i1)
    %1:2 = "arith.mului_extended"(%0#0, %arg1) : (i32, i32) -> (i32, i32)
    %2 = "arith.divui"(%arg1, %1#1) <{isExact}> : (i32, i32) -> i32
    %3 = "arith.truncf"(%arg2) <{fastmath = #arith.fastmath<none>, roundingmode = 1 : i32}> : (f32) -> f16
    %4 = "arith.scaling_truncf"(%arg3, %arg2) <{roundingmode = 2 : i32}> : (tensor<?xf32>, f32) -> tensor<?xf4E2M1FN>
    %5 = "arith.cmpf"(%arg3, %arg3) <{fastmath = #arith.fastmath<nnan>, predicate = 15 : i64}> : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xi1>
    %6 = "arith.select"(%arg0, %arg3, %arg3) {tag} : (i1, tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    %7 = "arith.select"(%5, %arg3, %6) : (tensor<?xi1>, tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    %8 = "arith.index_cast"(%arg4) : (memref<3xi32>) -> memref<?xindex>
    %9 = "arith.bitcast"(%arg4) : (memref<3xi32>) -> memref<3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
