package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MeaningModel;
import dev.opdef.processor.model.MeaningModel.Lifted;
import dev.opdef.processor.model.MeaningModel.Scalar;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ScalarTypes;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks that an op's meanings cover its results, and that each of its own can be called. */
public final class MeaningRules {
  private static final Map<ClassName, Scalar> NUMBERS =
      Map.of(
          ClassName.get(IntegerType.class), Scalar.INTEGER,
          ClassName.get(IndexType.class), Scalar.INTEGER,
          ClassName.get(FloatType.class), Scalar.FLOAT);

  private MeaningRules() {}

  /** Reports what is wrong with the meanings of an op. */
  public static void check(OpModel op, Reporter reporter) {
    for (MeaningModel meaning : op.meanings()) {
      if (meaning.owner().equals(op.declaration().type())) {
        checkCallable(meaning, reporter);
      }
    }
    List<ValueModel> lifted =
        op.meanings().stream().flatMap(meaning -> meaning.liftedResult().stream()).toList();
    for (ValueModel result : op.results()) {
      if (!lifted.isEmpty() && !lifted.contains(result)) {
        reporter.error(
            Mistake.BAD_MEANING,
            Place.of(op.declaration().element()),
            String.format(
                "no method computes '%1$s'; add one with @Evaluate(result = \"%1$s\")",
                result.name()));
      }
    }
  }

  private static void checkCallable(MeaningModel meaning, Reporter reporter) {
    Map<ValueModel, Scalar> scalars = new LinkedHashMap<>();
    meaning
        .inputs(MeaningModel.Element.class)
        .forEach(each -> scalars.put(each.operand(), each.scalar()));
    if (meaning.answer() instanceof Lifted lifted) {
      scalars.put(lifted.result(), lifted.scalar());
    }
    scalars.forEach(
        (value, scalar) -> {
          Scalar sort = scalar == Scalar.FLOAT ? scalar : Scalar.INTEGER;
          if (scalar != Scalar.BITS && !mayHold(value.constraint().condition(), sort)) {
            reporter.error(
                Mistake.BAD_MEANING,
                meaning.place(),
                String.format(
                    "the method is never called, since the %s '%s' holds no %s; use %s for it",
                    value.sort(),
                    value.name(),
                    sort == Scalar.FLOAT ? "floats" : "integers",
                    sort == Scalar.FLOAT ? "long" : "double"));
          }
        });
  }

  /** Returns whether a type, or its elements, may be integers or floats. In doubt, they may. */
  private static boolean mayHold(ConditionModel condition, Scalar sort) {
    if (condition instanceof ConditionModel.Exactly exact) {
      return mayBe(ScalarTypes.classOf(exact.type()).orElse(Ir.TYPE), sort);
    } else if (condition instanceof ConditionModel.InstanceOf instance) {
      return mayBe(instance.javaType(), sort);
    } else if (condition instanceof ConditionModel.Satisfies test) {
      return mayBe(test.subject(), sort);
    } else if (condition instanceof ConditionModel.Shaped shaped) {
      return mayHold(shaped.element(), sort);
    } else if (condition instanceof ConditionModel.AnyOf any) {
      return any.options().stream().anyMatch(option -> mayHold(option, sort));
    }
    return !(condition instanceof ConditionModel.AllOf all)
        || all.parts().stream().allMatch(part -> mayHold(part, sort));
  }

  private static boolean mayBe(ClassName type, Scalar sort) {
    return NUMBERS.getOrDefault(type, sort) == sort;
  }
}
