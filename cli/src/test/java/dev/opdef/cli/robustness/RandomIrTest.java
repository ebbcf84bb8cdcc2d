package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.tosa.ShapeInference;
import dev.opdef.tosa.Validation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random valid IR survives the custom, the generic and the binary form unchanged. */
class RandomIrTest {
  @Property(tries = 200, seed = "1")
  void tosaModels(@ForAll Random random) {
    Operation model = checked(RandomModels.tosa(random));
    String before = Laws.GENERIC.text(model);
    assertThat(Validation.validate(model, Validation.targetOf(model))).isEmpty();
    assertThat(ShapeInference.inferShapes(model)).isEmpty();
    assertThat(Laws.GENERIC.text(model)).isEqualTo(before);
  }

  @Property(tries = 200, seed = "2")
  void graphs(@ForAll Random random) {
    checked(RandomModels.graph(random)).walk(SpirvModuleOp.class, RandomIrTest::survivesTheBinary);
  }

  @Property(tries = 200, seed = "3")
  void shaders(@ForAll Random random) {
    checked(RandomShaders.shader(random))
        .walk(SpirvModuleOp.class, RandomIrTest::survivesTheBinary);
  }

  private static Operation checked(String text) {
    Operation program = Laws.parse(text);
    assertWithMessage(text)
        .that(Laws.checkTextWithSomePasses(text.getBytes(StandardCharsets.UTF_8)))
        .isTrue();
    return program;
  }

  private static void survivesTheBinary(SpirvModuleOp module) {
    byte[] binary = SpirvBinary.serialize(module);
    SpirvModuleOp again = Laws.deserialize(binary);
    assertThat(outline(again)).containsExactlyElementsIn(outline(module)).inOrder();
    assertThat(SpirvBinary.serialize(again)).isEqualTo(binary);
  }

  /** Describes the ops of the bodies. A binary keeps constants apart, so they count by value. */
  private static List<String> outline(SpirvModuleOp module) {
    List<Operation> ops = new ArrayList<>();
    module.walk(
        op -> {
          if (op.enclosing(FunctionLikeOp.class).isPresent() && !(op instanceof ConstantOp)) {
            ops.add(op);
          }
        });
    return ops.stream().map(op -> describe(op, ops)).toList();
  }

  private static String describe(Operation op, List<Operation> ops) {
    return List.of(
            op.operationName(),
            op.properties(),
            op.operands().stream().map(value -> origin(value, ops)).toList(),
            op.successors().stream().map(block -> start(block, ops)).toList(),
            op.results().stream().map(Value::type).toList())
        .toString();
  }

  private static String origin(Value<?> value, List<Operation> ops) {
    if (value.isArgument()) {
      return start(value.parentBlock().orElseThrow(), ops) + "#" + value.index();
    }
    Operation definer = value.definingOp().orElseThrow();
    return definer instanceof ConstantOp constant
        ? constant.value().toString()
        : "%" + ops.indexOf(definer);
  }

  private static String start(Block block, List<Operation> ops) {
    return "^" + ops.indexOf(block.lastOp().orElseThrow());
  }
}
