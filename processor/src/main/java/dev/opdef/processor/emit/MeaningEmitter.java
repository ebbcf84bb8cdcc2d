package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MeaningModel;
import dev.opdef.processor.model.MeaningModel.Given;
import dev.opdef.processor.model.MeaningModel.Input;
import dev.opdef.processor.model.MeaningModel.Lifted;
import dev.opdef.processor.model.MeaningModel.Longs;
import dev.opdef.processor.model.MeaningModel.OfAttribute;
import dev.opdef.processor.model.MeaningModel.OfValue;
import dev.opdef.processor.model.MeaningModel.Scalar;
import dev.opdef.processor.model.MeaningModel.Whole;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the method that chooses among an op's meanings, and applies one to the operands. */
final class MeaningEmitter {
  private static final ClassName STEP = Ir.in("eval", "Step");
  private static final ClassName SCALAR = STEP.nestedClass("Scalar");
  private static final ClassName LANES = Ir.in("eval", "Lanes");
  private static final ClassName TENSOR = Ir.in("eval", "Tensor");

  private final OpModel op;
  private final MethodSpec.Builder method =
      Methods.overriding("evaluate").addParameter(Ir.OPERATION, "op").addParameter(STEP, "step");

  MeaningEmitter(OpModel op) {
    this.op = op;
  }

  MethodSpec emit() {
    List<MeaningModel> meanings = op.meanings();
    if (op.results().size() > 1 && meanings.get(0).liftedResult().isPresent()) {
      for (ValueModel result : op.results()) {
        choose(
            meanings.stream()
                .filter(each -> each.liftedResult().equals(Optional.of(result)))
                .toList());
      }
    } else {
      choose(
          meanings.stream()
              .filter(each -> op.results().size() == 1 || each.liftedResult().isEmpty())
              .toList());
    }
    return method.build();
  }

  private void choose(List<MeaningModel> meanings) {
    boolean open = false;
    for (MeaningModel meaning : meanings) {
      CodeBlock guard = guard(meaning);
      if (guard.isEmpty()) {
        otherwise(open, () -> apply(meaning));
        return;
      }
      if (open) {
        method.nextControlFlow("else if ($L)", guard);
      } else {
        method.beginControlFlow("if ($L)", guard);
      }
      open = true;
      apply(meaning);
    }
    otherwise(open, () -> method.addStatement("throw step.noMeaning()"));
  }

  private void otherwise(boolean open, Runnable body) {
    if (open) {
      method.nextControlFlow("else");
    }
    body.run();
    if (open) {
      method.endControlFlow();
    }
  }

  private static CodeBlock guard(MeaningModel meaning) {
    if (meaning.answer() instanceof Lifted lifted) {
      Stream<Scalar> scalars =
          Stream.concat(
              Stream.of(lifted.scalar()),
              meaning.inputs(MeaningModel.Element.class).stream()
                  .map(MeaningModel.Element::scalar));
      return CodeBlock.of(
          "step.suits($L, $L)",
          Expressions.reference(lifted.result()),
          Expressions.commas(scalars.map(MeaningEmitter::constant)));
    }
    List<CodeBlock> tests = new ArrayList<>();
    for (Input input : meaning.inputs()) {
      if (input instanceof MeaningModel.Element element) {
        tests.add(holds(element.operand(), constant(element.scalar())));
      } else if (input instanceof Longs longs) {
        tests.add(holds(longs.operand(), constant(Scalar.INTEGER)));
      } else if (input instanceof Whole whole && !whole.datum().equals(Ir.DATUM)) {
        tests.add(holds(whole.operand(), CodeBlock.of("$T.class", whole.datum())));
      }
    }
    return CodeBlock.join(tests, " && ");
  }

  private static CodeBlock holds(ValueModel operand, CodeBlock kind) {
    return CodeBlock.of("step.holds($L, $L)", Expressions.reference(operand), kind);
  }

  private static CodeBlock constant(Scalar scalar) {
    return CodeBlock.of("$T.$L", SCALAR, scalar.sort());
  }

  private void apply(MeaningModel meaning) {
    if (meaning.answer() instanceof Lifted lifted) {
      lift(meaning, Expressions.reference(lifted.result()));
    } else {
      CodeBlock call = call(meaning, meaning.inputs().stream().map(this::argument).toList());
      method.addStatement(meaning.answer() instanceof Given ? "step.give($L)" : "$L", call);
    }
  }

  private void lift(MeaningModel meaning, CodeBlock result) {
    NameAllocator names = new NameAllocator();
    List.of("op", "step", "lanes").forEach(names::newName);
    List<CodeBlock> arguments = new ArrayList<>();
    for (Input input : meaning.inputs()) {
      if (input instanceof MeaningModel.Element element) {
        arguments.add(
            CodeBlock.of(
                "lanes.$LOf($L)",
                reading(element.scalar()),
                op.operands().indexOf(element.operand())));
      } else if (input instanceof OfAttribute of) {
        arguments.add(local(of.type(), names.newName(of.attribute().accessor().method()), of));
      } else if (input instanceof OfValue of) {
        String suffix = of.type().isPrimitive() ? "Width" : "Type";
        arguments.add(local(of.type(), names.newName(of.value().accessor().method() + suffix), of));
      }
    }
    method
        .addStatement("$T lanes = step.lanes($L)", LANES, result)
        .beginControlFlow("while (lanes.next())")
        .addStatement("lanes.put($L)", call(meaning, arguments))
        .endControlFlow()
        .addStatement("step.give($L, lanes)", result);
  }

  private CodeBlock local(TypeName type, String name, Input input) {
    method.addStatement("$T $L = $L", type, name, argument(input));
    return CodeBlock.of("$L", name);
  }

  private CodeBlock call(MeaningModel meaning, List<CodeBlock> arguments) {
    return CodeBlock.of(
        "$L.$L($L)",
        meaning.isStatic() ? CodeBlock.of("$T", meaning.owner()) : self(),
        meaning.method(),
        Expressions.commas(arguments.stream()));
  }

  private CodeBlock self() {
    return CodeBlock.of("($L)", BehaviorEmitter.typed(op));
  }

  private static String reading(Scalar scalar) {
    return switch (scalar) {
      case BOOLEAN -> "boolean";
      case INTEGER -> "long";
      case SIGNED -> "signed";
      case UNSIGNED, BITS -> "bits";
      case FLOAT -> "double";
    };
  }

  private CodeBlock argument(Input input) {
    if (input instanceof MeaningModel.Element element) {
      return CodeBlock.of(
          "step.single($L).$LOf(0)",
          Expressions.reference(element.operand()),
          reading(element.scalar()));
    } else if (input instanceof Longs longs) {
      return CodeBlock.of("step.longs($L)", Expressions.reference(longs.operand()));
    } else if (input instanceof Whole whole) {
      return CodeBlock.of(
          "step.$L($L, $T.class)",
          container(whole.operand()),
          Expressions.reference(whole.operand()),
          whole.datum());
    } else if (input instanceof OfAttribute of) {
      CodeBlock value = CodeBlock.of("$L.$L()", self(), of.attribute().accessor().method());
      return of.asNumber() ? CodeBlock.of("$T.of($L).$TAt(0)", TENSOR, value, of.type()) : value;
    } else if (input instanceof OfValue of) {
      CodeBlock member = Expressions.reference(of.value());
      return of.type().isPrimitive()
          ? CodeBlock.of("step.width($L)", member)
          : CodeBlock.of("step.elementType($L, $T.class)", member, of.type());
    }
    return CodeBlock.of("step.evaluation()");
  }

  private static String container(ValueModel operand) {
    return switch (operand.arity()) {
      case SINGLE -> "datum";
      case OPTIONAL -> "optional";
      case VARIADIC -> operand.isGrouped() ? "groups" : "list";
    };
  }
}
