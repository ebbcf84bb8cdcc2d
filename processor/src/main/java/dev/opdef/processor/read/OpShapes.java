package dev.opdef.processor.read;

import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Reporter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;

/** Reads the values of the ops and families that patterns name, which report their own mistakes. */
final class OpShapes {
  /**
   * What a pattern needs to know of an op or a family.
   *
   * @param isOp whether it is an op, and so has no other members and traits than those found here
   */
  record OpShape(
      TypeElement type,
      boolean isOp,
      List<ValueModel> operands,
      List<ValueModel> results,
      boolean mayCommute,
      boolean isTerminator) {
    String name() {
      return type.getSimpleName().toString();
    }
  }

  private final Readers quiet;
  private final Map<TypeElement, OpShape> known = new HashMap<>();

  OpShapes(Mirrors mirrors) {
    quiet = Readers.of(mirrors.reportingTo(new Reporter(mirrors.inSource())));
  }

  OpShape of(TypeElement type) {
    return known.computeIfAbsent(type, this::read);
  }

  private OpShape read(TypeElement type) {
    boolean isOp = Applied.find(type, Op.class).isPresent();
    if (Mirrors.is(type.asType(), Ir.OPERATION)) {
      return new OpShape(type, false, List.of(), List.of(), true, false);
    }
    Hierarchy hierarchy = new Hierarchy(type, quiet.mirrors());
    List<ValueModel> values =
        new MemberReader(quiet, hierarchy, true)
            .read().stream()
                .filter(ValueModel.class::isInstance)
                .map(ValueModel.class::cast)
                .toList();
    List<Applied> traits =
        hierarchy.types().stream().flatMap(each -> TraitReader.expanded(each).stream()).toList();
    return new OpShape(
        type,
        isOp,
        values.stream().filter(ValueModel::operand).toList(),
        values.stream().filter(value -> !value.operand()).toList(),
        !isOp || Applied.last(traits, Commutative.class).isPresent(),
        Applied.last(traits, Terminator.class).isPresent());
  }
}
