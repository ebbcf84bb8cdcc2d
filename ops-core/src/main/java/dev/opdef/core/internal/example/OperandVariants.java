package dev.opdef.core.internal.example;

import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.Arity;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives one optional or variadic operand of an example a value less, or one more. */
final class OperandVariants {
  private static final List<Type> COMMON_TYPES =
      List.of(IntegerType.I1, IntegerType.I32, IndexType.INDEX, FloatType.F32);

  private final Specimen example;
  private final int position;
  private final ValueMember member;
  private final Operation op;

  private OperandVariants(Specimen example, int position, ValueMember member) {
    this.example = example;
    this.position = position;
    this.member = member;
    op = example.ops().get(position);
  }

  /** Returns the variants that are valid. */
  static List<Specimen> of(Specimen example) {
    List<Specimen> variants = new ArrayList<>();
    List<Operation> ops = example.ops();
    for (int i = 0; i < ops.size(); i++) {
      for (ValueMember member : ops.get(i).definition().operands()) {
        if (member.arity() != Arity.SINGLE
            && !member.isGrouped()
            && !ops.get(i).has(Terminator.class)) {
          OperandVariants ofMember = new OperandVariants(example, i, member);
          ofMember.shorter().ifPresent(variants::add);
          ofMember.longer().ifPresent(variants::add);
        }
      }
    }
    return variants;
  }

  private Optional<Specimen> shorter() {
    int count = member.count(op);
    if (count == 0) {
      return Optional.empty();
    }
    Specimen variant = example.copy();
    return with(variant, member.values(opIn(variant)).subList(0, count - 1))
        .map(Specimen::withoutUnusedInputs);
  }

  private Optional<Specimen> longer() {
    if (member.arity() != Arity.VARIADIC && member.count(op) > 0) {
      return Optional.empty();
    }
    if (example.computation().function().isEmpty()) {
      return likelyTypes().flatMap(type -> withNewInput(type).stream()).findFirst();
    }
    // A function's inputs are fixed, so one of the op's operands stands twice.
    return IntStream.range(0, op.operandCount())
        .mapToObj(this::withOperandAgain)
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Stream<Type> likelyTypes() {
    Stream<Type> nearby =
        Stream.of(member.values(op), op.operands(), op.results())
            .flatMap(List::stream)
            .<Type>map(Value::type)
            .flatMap(type -> Stream.of(type, ShapedType.elementTypeOrSelf(type)));
    return Stream.concat(nearby, COMMON_TYPES.stream())
        .distinct()
        .filter(member.constraint()::test);
  }

  private Optional<Specimen> withNewInput(Type type) {
    Specimen variant = example.withInput(type);
    List<Value<?>> inputs = variant.module().body().arguments();
    return withAdded(variant, inputs.get(inputs.size() - 1));
  }

  private Optional<Specimen> withOperandAgain(int index) {
    Specimen variant = example.copy();
    return withAdded(variant, opIn(variant).operand(index));
  }

  private Optional<Specimen> withAdded(Specimen variant, Value<?> added) {
    List<Value<?>> values = new ArrayList<>(member.values(opIn(variant)));
    values.add(added);
    return with(variant, values);
  }

  private Optional<Specimen> with(Specimen variant, List<Value<?>> values) {
    try {
      member.setAll(opIn(variant), List.copyOf(values));
    } catch (IllegalArgumentException | IllegalStateException tiedToAnotherMember) {
      return Optional.empty();
    }
    return Optional.of(variant).filter(each -> each.flaw().isEmpty());
  }

  private Operation opIn(Specimen variant) {
    return variant.ops().get(position);
  }
}
