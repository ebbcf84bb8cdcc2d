package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.func.ReturnOp;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.tensor.CastOp;
import dev.opdef.tosa.tensor.TensorOps;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** This module's {@code tensor.cast} and the standard one are the same op to a program. */
class TensorCastTest {
  private static final String MODEL =
      """
      func.func @layer(%x: tensor<3xf32>) -> tensor<?xf32> {
        %y = tosa.exp %x : (tensor<3xf32>) -> tensor<?xf32>
        return %y : tensor<?xf32>
      }
      """;

  private static List<String> namesOf(Operation root, Class<? extends Operation> kind) {
    List<String> names = new ArrayList<>();
    root.walk(kind, op -> names.add(op.operationName()));
    return names;
  }

  private static Operation withInferredShapes(String options, Operation model) {
    assertThat(Models.run(model, "tosa-infer-shapes", options)).isEmpty();
    return model;
  }

  @Test
  void insertedAndParsedCastsHaveBothInterfaces() {
    Operation inferred = withInferredShapes("", Models.CONTEXT.parse(MODEL));

    for (Operation model : List.of(inferred, Models.CONTEXT.parse(inferred.toString()))) {
      assertThat(namesOf(model, CastOp.class)).containsExactly("tensor.cast");
      assertThat(namesOf(model, dev.opdef.standard.tensor.CastOp.class))
          .containsExactly("tensor.cast");
    }
  }

  @Test
  void inferenceSeesThroughTheCastsOfBothBuilders() {
    Operation model = withInferredShapes("", Models.CONTEXT.parse(MODEL));
    model.walk(
        ReturnOp.class,
        exit -> {
          Builder here = Builder.before(exit);
          Value<TensorType> given = exit.operand(0).as(TensorType.class);
          Value<TensorType> source = given.definingOp(CastOp.class).orElseThrow().source();
          CastOp own = new TensorOps(here).cast(source.type(), source);
          exit.setOperand(
              0,
              new dev.opdef.standard.tensor.TensorOps(here).cast(given.type(), own.dest()).dest());
        });

    assertThat(namesOf(model, CastOp.class)).hasSize(3);
    assertThat(withInferredShapes("convert-function-boundaries", model).toString())
        .contains("(%arg0: tensor<3xf32>) -> tensor<3xf32> {");
  }
}
