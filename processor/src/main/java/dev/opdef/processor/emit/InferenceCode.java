package dev.opdef.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.TypeStep;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the statements that work out result types from an op's traits. */
final class InferenceCode {
  private InferenceCode() {}

  /** Returns the body of a method that takes {@code op}. */
  static CodeBlock of(OpModel op, Inference.ByTraits inference) {
    List<TypeStep> steps = inference.steps();
    CodeBlock.Builder code = CodeBlock.builder();
    if (!inference.givesList()) {
      CodeBlock types = Expressions.commas(op.results().stream().map(each -> typeOf(each, steps)));
      return code.addStatement("return $T.of($L)", List.class, types).build();
    }
    code.addStatement("$T<$T> types = new $T<>()", List.class, Ir.TYPE, ArrayList.class);
    for (ValueModel result : op.results()) {
      TypeStep step = stepTo(result, steps).orElseThrow();
      if (step instanceof TypeStep.Ranged range) {
        code.addStatement(
            "types.addAll(new $T().apply($L))", range.rule(), typeOf(range.source(), steps));
      } else if (step instanceof TypeStep.OneByOne each) {
        code.addStatement(
            "$L.types(op).stream().map(new $T()).forEach(types::add)",
            Expressions.reference(each.source()),
            each.rule());
      } else {
        code.addStatement("types.add($L)", typeOf(result, steps));
      }
    }
    return code.addStatement("return types").build();
  }

  private static Optional<TypeStep> stepTo(MemberModel member, List<TypeStep> steps) {
    return steps.stream().filter(each -> each.target().equals(member)).findFirst();
  }

  private static CodeBlock typeOf(MemberModel member, List<TypeStep> steps) {
    TypeStep step = stepTo(member, steps).orElse(null);
    if (step instanceof TypeStep.Exact exact) {
      return Expressions.onlyType(exact.target());
    } else if (step instanceof TypeStep.Same same) {
      return typeOf(same.source(), steps);
    } else if (step instanceof TypeStep.Derived derived) {
      return CodeBlock.of("new $T().apply($L)", derived.rule(), typeOf(derived.source(), steps));
    }
    return CodeBlock.of("$L.type(op)", Expressions.reference(member));
  }
}
