package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of the structural ops and of the types. */
final class StructureTest {
  private static Type type(String text) {
    return Modules.CONTEXT.parseType(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          spirv.func @f() "None" # needs 'Import' linkage
          spirv.func @f() -> i32 "None" { spirv.Return } # but the function returns [i32]
          spirv.func @f(%x: i32) "None" { spirv.FunctionCall @f() : () -> () spirv.Return } # but it is '(i32) -> ()'
          spirv.GlobalVariable @v : i32 # must be of a !spirv.ptr type
          spirv.GlobalVariable @v : !spirv.ptr<i32, Function> # storage class cannot be 'Function'
          spirv.GlobalVariable @v initializer(1.0 : f32) : !spirv.ptr<i32, Private> # does not match value type
          spirv.EntryPoint "Vertex" @missing # which is not defined
          spirv.SpecConstantComposite @c (1 : i32) : vector<2xi32> # has 1 part(s)
          %0 = spirv.Constant [1 : i32] : i32 # which has no parts
          %0 = spirv.Variable : !spirv.ptr<i32, Function> # function-like op's block
          spirv.ARM.Graph @g(%x: i32) -> i32 # must be a TensorArmType
          """)
  void refusesOps(String op, String message) {
    assertThat(Modules.refusal(Modules.module("", op))).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          !spirv.array<0 x f32> # greater than 0
          !spirv.matrix<5 x vector<2xf32>> # 2, 3, or 4 columns
          !spirv.matrix<2 x vector<2xi32>> # floats
          !spirv.arm.tensor<?x2xi8> # fully dynamic
          !spirv.arm.tensor<i8> # rank zero
          !spirv.struct<(index)> # cannot use 'index'
          !spirv.struct<(f32 [4294967296])> # does not fit in 32 bits
          """)
  void refusesTypes(String text, String message) {
    assertThat(assertThrows(DiagnosticException.class, () -> type(text)))
        .hasMessageThat()
        .contains(message);
  }

  @Test
  void recursiveStructHasOneFormHoweverItIsReached() {
    String toA = "!spirv.struct<B, (!spirv.ptr<%s, PhysicalStorageBuffer>)>";
    String toB = "!spirv.struct<A, (!spirv.ptr<%s, PhysicalStorageBuffer>)>";
    Type a = type(toB.formatted(toA.formatted("!spirv.struct<A>")));
    Type b = type(toA.formatted(toB.formatted("!spirv.struct<B>")));
    assertThat(pointee(a)).isEqualTo(b);
    assertThat(pointee(pointee(a))).isEqualTo(a);
  }

  private static Type pointee(Type struct) {
    return ((PointerType) ((StructType) struct).partType(0)).pointeeType();
  }

  @Test
  void graphConstantHasTwoSpellings() {
    String text = Modules.sample("graph");
    String other = text.replace("{graph_constant_id = 7 : i32}", "id = 7");
    assertThat(other).isNotEqualTo(text);
    assertThat(Modules.parse(other).toString()).isEqualTo(text);
  }
}
