module {
  func.func @chains(%arg0: i32, %arg1: f32) -> (i32, i32, i64, i32, f32, i32) {
    %0 = builtin.unrealized_conversion_cast %arg0 : i32 to i64
    %1:2 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, f32 to i16, i16
    %2:2 = builtin.unrealized_conversion_cast %1#1, %1#0 : i16, i16 to i32, f32
    return %arg0, %arg0, %0, %arg0, %arg1, %2#0 : i32, i32, i64, i32, f32, i32
  }
}
