module {
  memref.global "private" @kept : memref<i32>
  func.func private @reader() {
    %0 = memref.get_global @kept : memref<i32>
    return
  }
  func.func private @in_attribute()
  func.func @main() {
    call @reader() : () -> ()
    "demo.unknown"() {refs = [{one = @in_attribute}, @inner::@used]} : () -> ()
    return
  }
  module @inner attributes {sym_visibility = "private"} {
    func.func nested @used()
  }
  module @open {
  }
}
