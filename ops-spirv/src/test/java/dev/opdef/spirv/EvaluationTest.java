package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.Functions;
import dev.opdef.ir.Block;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.spirv.eval.Pointer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the worked examples do not show: edges of ranges, decorations, memory and whole shaders. */
final class EvaluationTest {
  private static final Context CONTEXT = Context.withInstalledDialects();

  private static final String HISTOGRAM =
      """
      spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
        spirv.SpecConstant @bins spec_id(0) = 3 : i32
        spirv.GlobalVariable @counts initializer(#spirv.zero<!spirv.array<@bins x i32>>)
            : !spirv.ptr<!spirv.array<@bins x i32>, Private>
        spirv.func @count(%bin: !spirv.ptr<i32, Function>) "None" {
          %counts = spirv.mlir.addressof @counts : !spirv.ptr<!spirv.array<@bins x i32>, Private>
          %one = spirv.Constant 1 : i32
          %at = spirv.Load "Function" %bin : i32
          %p = spirv.AccessChain %counts[%at]
              : !spirv.ptr<!spirv.array<@bins x i32>, Private>, i32 -> !spirv.ptr<i32, Private>
          %old = spirv.Load "Private" %p : i32
          %new = spirv.IAdd %old, %one : i32
          spirv.Store "Private" %p, %new : i32
          spirv.Return
        }
        spirv.func @main(%left: !spirv.ptr<i32, Function>) -> !spirv.array<@bins x i32> "None" {
          %bin = spirv.Variable : !spirv.ptr<i32, Function>
          %zero = spirv.Constant 0 : i32
          %three = spirv.Constant 3 : i32
          spirv.mlir.loop {
            spirv.Branch ^header
          ^header:
            %n = spirv.Load "Function" %left : i32
            %more = spirv.INotEqual %n, %zero : i32
            spirv.BranchConditional %more, ^continue, ^merge
          ^continue:
            %digit = spirv.UMod %n, %three : i32
            %rest = spirv.UDiv %n, %three : i32
            spirv.Store "Function" %bin, %digit : i32
            spirv.Store "Function" %left, %rest : i32
            spirv.FunctionCall @count(%bin) : (!spirv.ptr<i32, Function>) -> ()
            spirv.Branch ^header
          ^merge:
            spirv.mlir.merge
          }
          %counts = spirv.mlir.addressof @counts : !spirv.ptr<!spirv.array<@bins x i32>, Private>
          %all = spirv.Load "Private" %counts : !spirv.array<@bins x i32>
          spirv.ReturnValue %all : !spirv.array<@bins x i32>
        }
      }
      """;

  private static Tensor integer(int value) {
    return Tensor.ofInts(IntegerType.I32, Shape.of(), value);
  }

  /** Runs ops, which a bar separates, on a literal for each free value. */
  private static Datum run(String lines, String given) {
    Block block =
        CONTEXT
            .parse(
                lines.replace('|', '\n'),
                ParseOptions.DEFAULT.withFreeValues(true).withVerification(false))
            .regions()
            .get(0)
            .entry();
    List<String> literals = List.of(given.split("\\|", -1));
    Map<Value<?>, Datum> data = new HashMap<>();
    block
        .arguments()
        .forEach(
            free ->
                data.put(
                    free, Datum.parse(literals.get(free.index()).strip(), free.type(), CONTEXT)));
    return Evaluator.create().evaluate(block.operations(), data).get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          %r = spirv.SDiv %a, %b : ui8; 250 | 2; 253 : ui8
          %r = spirv.IEqual %a, %b : si8, ui8; -1 | 255; true : i1
          %r = spirv.UDiv %a, %b : i64; -1 | 2; 9223372036854775807 : i64
          %r = spirv.IAddCarry %a, %b : !spirv.struct<(i64, i64)>; -1 | 2; {1 : i64, 1 : i64}
          %r = spirv.UMulExtended %a, %b : !spirv.struct<(i64, i64)>; -1 | -1; {1 : i64, -2 : i64}
          %r = spirv.BitFieldSExtract %a, %b, %c : i64, i8, i8; -2 | 0 | 64; -2 : i64
          %r = spirv.BitFieldInsert %a, %b, %c, %d : i64, i8, i8; 5 | -1 | 64 | 0; 5 : i64
          %r = spirv.SDot %a, %b, <PackedVectorFormat4x8Bit> : i32 -> i32; 0xFF02 | 0x0304; 5 : i32
          %r = spirv.Bitcast %a : i32 to vector<4xi8>; 0x04030201; [1, 2, 3, 4] : tensor<4xi8>
          %r = spirv.ConvertUToF %a : i64 to f64; -1; 1.8446744073709552E19 : f64
          %r = spirv.ConvertSToF %a : i64 to f32; 0x1000001000000001; 1.15292164E18 : f32
          %r = spirv.ConvertSToF %a {fp_rounding_mode = #spirv.fp_rounding_mode<RTP>} : i32 to f16; 2049; 2050.0 : f16
          %r = spirv.ConvertFToS %a {fp_rounding_mode = #spirv.fp_rounding_mode<RTN>} : f32 to i8; -0.5; -1 : i8
          %r = spirv.ConvertFToU %a {saturated_conversion} : vector<3xf32> to vector<3xui8>; [inf, nan, -3]; [255, 0, 0] : tensor<3xui8>
          %r = spirv.FConvert %a {saturated_to_largest_float8_normal_conversion_ext} : f32 to f8E4M3FN; -inf; -448.0 : f8E4M3FN
          %r = spirv.Select %c, %a, %b : vector<2xi1>, vector<2xi8>; [true, false] | [1, undefined] | [undefined, 2]; [1, 2] : tensor<2xi8>
          %r = spirv.VectorShuffle [-1 : i32, 2 : i32] %a, %b : vector<2xi8>, vector<2xi8> -> vector<2xi8>; 1 | 2; [undefined, 2] : tensor<2xi8>
          %r = spirv.CompositeInsert %a, %b[1 : i32, 0 : i32] : i8 into !spirv.struct<(f32, vector<2xi8>)>; 7 | [nan, [1, 2]]; {NaN : f32, [7, 2] : tensor<2xi8>}
          %r = spirv.Constant dense<[1, 2, 3, 4]> : tensor<4xi8> : !spirv.array<2 x !spirv.array<2 x i8>>; ''; {{1 : i8, 2 : i8}, {3 : i8, 4 : i8}}
          %a = spirv.Constant #spirv.zero<!spirv.array<2000000000 x f32>> | %r = spirv.CompositeExtract %a[9 : i32] : !spirv.array<2000000000 x f32>; ''; 0.0 : f32
          %a = spirv.CompositeConstruct %x : (i8) -> !spirv.coopmatrix<2x2xi8, Subgroup, MatrixA> | %r = spirv.IAdd %a, %a : !spirv.coopmatrix<2x2xi8, Subgroup, MatrixA>; 3; [6, 6, 6, 6] : tensor<2x2xi8>
          """)
  void gives(String lines, String given, String result) {
    assertThat(run(lines, given).toString()).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          %r = spirv.UMod %a, %b : vector<2xi8>; 1 | [1, 0]; division by zero, at element [1]
          %r = spirv.SMod %a, %b : i8; -128 | -1; the quotient overflows
          %r = spirv.FMod %a, %b : f32; 1 | -0.0; division by zero
          %r = spirv.ShiftRightLogical %a, %b : i64, i64; 1 | -1; the distance is not below the width
          %r = spirv.BitFieldUExtract %a, %b, %c : i32, i8, i8; 1 | 30 | 3; does not lie within
          %r = spirv.IAdd %a, %b {no_signed_wrap} : i8; 127 | 1; NoSignedWrap
          %r = spirv.ISub %a, %b {no_unsigned_wrap} : i8; 0 | 1; NoUnsignedWrap
          %r = spirv.ConvertFToU %a : f32 to i32; -1; cannot hold
          %r = spirv.SDotAccSat %a, %a, %b : vector<2xi8> -> i8; 12 | 0; the product overflows
          %r = spirv.VectorExtractDynamic %a[%b] : vector<2xf32>, ui8; 0 | 255; index -1 is out of bounds
          %p = spirv.Variable : !spirv.ptr<f32, Function> | %a = spirv.Load "Function" %p : f32 | %r = spirv.FNegate %a : f32; ''; operand #0 is undefined
          %p = spirv.Constant #spirv.zero<!spirv.ptr<f32, Workgroup>> | %r = spirv.Load "Workgroup" %p : f32; ''; the pointer is null
          %p = spirv.Undef : !spirv.ptr<f32, Function> | %r = spirv.Load "Function" %p : f32; ''; it reads an undefined value
          %r = spirv.CompositeExtract %a[0 : i32] : !spirv.coopmatrix<2x2xi8, Subgroup, MatrixA>; 1; only a device knows
          """)
  void isUndefined(String lines, String given, String reason) {
    EvaluationException stop = assertThrows(EvaluationException.class, () -> run(lines, given));
    assertThat(stop.reason()).isEqualTo(EvaluationException.Reason.UNDEFINED);
    assertThat(stop).hasMessageThat().contains(reason);
  }

  @Test
  void anUndefinedPointerIsNoResult() {
    Datum pointer = run("%p = spirv.Undef : !spirv.ptr<f32, Function>", "");
    assertThrows(Undefined.class, pointer::requireDefined);
  }

  @Test
  void aReplicatedAggregateIsCheckedByItsOnePart() {
    int most = Integer.MAX_VALUE;
    Aggregate.replicated(most, Aggregate.replicated(most, integer(0))).requireDefined();
    Datum gaps = Aggregate.replicated(most, Tensor.undefined(IntegerType.I32, Shape.of()));
    assertThrows(Undefined.class, gaps::requireDefined);
  }

  @Test
  void aFunctionOfABinaryRunsWithItsOwnMemory() {
    SpirvModuleOp text =
        (SpirvModuleOp) CONTEXT.parse(HISTOGRAM).regions().get(0).entry().firstOp().orElseThrow();
    Operation main =
        Functions.entry(SpirvBinary.deserialize(CONTEXT, "test.spv", SpirvBinary.serialize(text)));
    Evaluator evaluator = Evaluator.create();
    for (int run = 0; run < 2; run++) {
      // In base 3 this is 11201.
      Pointer left = Pointer.to(integer(127));
      assertThat(evaluator.call(main, List.of(left)).get(0).parts())
          .containsExactly(integer(1), integer(3), integer(1))
          .inOrder();
      assertThat(left.load()).isEqualTo(integer(0));
    }
    Evaluator specialized = evaluator.withBindings(Map.of("bins", integer(2)));
    assertThat(
            assertThrows(
                EvaluationException.class,
                () -> specialized.call(main, List.of(Pointer.to(integer(127))))))
        .hasMessageThat()
        .contains("index 2 is out of bounds for 2 parts");
  }

  @Test
  void aGraphTakesItsConstantsFromTheRun() {
    String example = CONTEXT.op(GraphConstantOp.class).examples().get(0);
    Operation graph =
        Functions.entry(CONTEXT.parse("spirv.module Logical Vulkan {" + example + "}"));
    Tensor weights = Tensor.ofInts(IntegerType.I8, Shape.of(16), 3);
    assertThat(Evaluator.create().withBindings(Map.of("0", weights)).call(graph, List.of()))
        .containsExactly(weights);
  }

  @Test
  void anAggregateIsPrintedAsAConstantThatReadsBack() {
    Type type = CONTEXT.parseType("!spirv.struct<(i1, !spirv.rtarray<vector<2xi8>>)>");
    Datum datum = Datum.parse("[true, [[1, 2], [3, 4]]]", type, CONTEXT);
    String text = datum.toAttribute(type).orElseThrow().toString();
    assertThat(text).startsWith("#spirv.composite<[true, [dense<[1, 2]> : vector<2xi8>, ");
    assertThat(Datum.parse(text, type, CONTEXT)).isEqualTo(datum);
  }
}
