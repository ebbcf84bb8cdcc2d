package dev.opdef.core;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.func.CallOp;
import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Values;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoreOpsTest {
  private static final String EVERYTHING =
      """
      module @outer attributes {demo.version = 2 : i32} {
        func.func private @declared(i32 {demo.flag}, f32) -> (i1 {demo.note = "x"})
        func.func nested @"odd name"() -> (() -> ()) attributes {no_inline}
        func.func @main(%arg0: i32, %arg1: f32 {demo.unused}) -> (i1, i1) {
          %0 = call @declared(%arg0, %arg1) {no_inline} : (i32, f32) -> i1
          %f = constant @declared : (i32, f32) -> i1
          %1 = call_indirect %f(%arg0, %arg1) : (i32, f32) -> i1
          %2:2 = builtin.unrealized_conversion_cast %0, %1 : i1, i1 to i1, i8
          %3 = builtin.unrealized_conversion_cast to i1 {demo.why}
          "demo.region"() ({
            "demo.use"(%f) : ((i32, f32) -> i1) -> ()
          }) : () -> ()
          return %2#0, %3 : i1, i1
        }
        module {
        }
      }
      """;

  @Test
  void everyOpSurvivesBothForms() {
    Operation module = Texts.parse(EVERYTHING);
    assertThat(module.toString()).isEqualTo(EVERYTHING);
    assertThat(Texts.parse(PrintOptions.DEFAULT.withGeneric(true).text(module)).toString())
        .isEqualTo(EVERYTHING);
  }

  @Test
  void everyMeaningHasAWorkedExample() {
    ExampleChecker.requireWorked("builtin", "func");
  }

  @Test
  void aBareFuncIsReadAndTodaysNameIsPrinted() {
    assertThat(Texts.parse("func @f() { return }").toString()).contains("  func.func @f() {\n");
  }

  @Test
  void parsedOpsHaveTypedAccessors() {
    List<CallOp> calls = new ArrayList<>();
    Texts.parse(EVERYTHING).walk(CallOp.class, calls::add);
    CallOp call = calls.get(0);
    FuncOp callee = (FuncOp) new Symbols().lookup(call, call.callee()).orElseThrow();
    assertThat(call.noInline()).isTrue();
    assertThat(callee.isDeclaration()).isTrue();
    assertThat(callee.argumentTypes()).isEqualTo(Values.typesOf(call.arguments()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          module attributes {plain} {} => dialect-prefixed names, found: 'plain'
          module { ^a(%x: i1): } => region should have no arguments
          builtin.unrealized_conversion_cast to => expected at least one result
          func.func @f() => symbol declaration cannot have public visibility
          func.func @f() {} => expected non-empty function body
          func.func @f(%a: i1) {} => empty block: expect at least a terminator
          func.func @f(%a: i1, i1) => expected SSA identifier
          func.func @f(i1, %a: i1) => expected type instead of SSA identifier
          func.func @f(%a: i1, %a: i1) { return } => region entry argument '%a' is already in use
          func.func @f(%a: i1) { ^b: return } => invalid block name in region with named arguments
          func.func @f(i1) { return } => entry block must have 1 arguments
          func.func @f(i1) { ^b(%a: i8): return } => type of entry block argument #0('i8')
          func.func private @f(i1 {plain}) => arguments may only have dialect attributes
          func.func private @f() -> (i1 {plain}) => results may only have dialect attributes
          func.func private @f() attributes {arg_attrs = [{}]} => got 1, but expected 0
          func.func private @f() attributes {sym_name = "g"} => 'sym_name' occurs more than once
          func.func @f() { func.func private @g() return } => parent must have the SymbolTable trait
          func.return => expects parent op 'func.func'
          func.func @f() -> i1 { return } => has 0 operands, but enclosing function (@f) returns 1
          func.func @f(%a: i8) -> i1 { return %a : i8 } => ('i8') doesn't match function result type ('i1')
          func.call @f() : () -> () => @f, which is not defined
          module @f {} func.call @f() : () -> () => @f is a builtin.module
          func.func @f(%a: i1) { call @f() : () -> () return } => incorrect number of operands
          func.func private @f() -> i1 func.call @f() : () -> i8 => result type mismatch at index 0
          func.func private @f() func.constant @f : () -> i8 => mismatched type
          func.func @f(%f: i1) { call_indirect %f() : i1 } => invalid kind of type specified
          func.func @f(%f: (i1) -> ()) { "func.call_indirect"(%f) : ((i1) -> ()) -> () } => callee input types match
          func.func @f(%f: () -> i1) { "func.call_indirect"(%f) : (() -> i1) -> () } => inferred type(s) 'i1'
          """)
  void refuses(String text, String error) {
    assertThat(Texts.error(text)).contains(error);
  }
}
