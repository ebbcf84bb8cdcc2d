package dev.opdef.tosa.spirv;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.definition.ValueConstraint;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.dsl.DataType;
import dev.opdef.tosa.rule.SupportRow;
import dev.opdef.tosa.spirv.rule.Combination;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The instructions' tables are those of TOSA 1.0, without i4, and with i48 carried as i64. */
class CombinationTest {
  private static final Map<DataType, Type> CARRIERS =
      Map.of(
          DataType.BOOL, IntegerType.I1,
          DataType.I8, IntegerType.I8,
          DataType.I16, IntegerType.I16,
          DataType.I32, IntegerType.I32,
          DataType.I48, IntegerType.I64,
          DataType.F16, FloatType.F16,
          DataType.BF16, FloatType.BF16,
          DataType.F32, FloatType.F32,
          DataType.F8E4M3, FloatType.F8E4M3FN,
          DataType.F8E5M2, FloatType.F8E5M2);

  @ParameterizedTest
  @CsvSource({
    "conv2d, Conv2D",
    "conv3d, Conv3D",
    "depthwise_conv2d, DepthwiseConv2D",
    "transpose_conv2d, TransposeConv2D",
    "avg_pool2d, AvgPool2D",
    "matmul, MatMul",
    "mul, Mul",
    "table, Table",
    "resize, Resize",
    "cast, Cast"
  })
  void tableIsThatOfTheOperator(String operator, String instruction) {
    Set<String> allowed = new HashSet<>();
    boolean hasWeights = false;
    for (Combination.Rule row : rules("spirv.Tosa." + instruction, Combination.Rule.class)) {
      hasWeights |= !row.weight().isEmpty();
      List<DataType> sums = row.accType().stream().map(CombinationTest::dataType).toList();
      addPairs(meeting(row.input()), meeting(row.weight()), sums, meeting(row.output()), allowed);
    }
    Set<String> specified = new HashSet<>();
    for (SupportRow row : rules("tosa." + operator, SupportRow.class)) {
      if (row.since() == SpecificationVersion.V1_0 && !row.weight().contains(DataType.I4)) {
        List<DataType> weights = hasWeights ? row.weight() : List.of();
        addPairs(row.type(), weights, row.accumulator(), row.output(), specified);
      }
    }

    assertThat(allowed).isNotEmpty();
    assertThat(allowed).containsExactlyElementsIn(specified);
  }

  private static <R> List<R> rules(String op, Class<R> kind) {
    return Graphs.CONTEXT.op(op).orElseThrow().rules(kind);
  }

  private static DataType dataType(AccType sums) {
    return DataType.valueOf(sums.name().replace("INT", "I").replace("FP", "F"));
  }

  private static List<DataType> meeting(List<ValueConstraint> options) {
    return CARRIERS.keySet().stream()
        .filter(type -> options.stream().anyMatch(option -> option.test(CARRIERS.get(type))))
        .toList();
  }

  /** Each type of input decides the other columns, so the pairs tell the whole table. */
  private static void addPairs(
      List<DataType> inputs,
      List<DataType> weights,
      List<DataType> sums,
      List<DataType> outputs,
      Set<String> pairs) {
    for (DataType input : inputs) {
      weights.forEach(weight -> pairs.add(input + " by " + weight));
      sums.forEach(sum -> pairs.add(input + " in " + sum));
      outputs.forEach(output -> pairs.add(input + " to " + output));
    }
  }
}
