package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.check.LawRules;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.PassModel;
import dev.opdef.processor.model.SyntaxModel;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells at a glance what each op of a dialect supports. */
final class SupportTable {
  private static final List<String> HEADER =
      List.of("Op", "Custom form", "Runs", "Rewrites", "Lowers", "Upgrades", "Opcode");

  private static final String LEGEND =
      """
      An op that runs has a meaning for `opdef run`, by which `--canonicalize` can fold it too. \
      That also applies its rewrites. It lowers if it or a conversion beside it says so, and \
      `opdef upgrade` rebuilds its earlier forms.""";

  private SupportTable() {}

  /**
   * Returns the table of some ops; nothing if there are none.
   *
   * @param passes those of the same compilation
   */
  static List<Part> of(List<OpModel> ops, List<PassModel> passes) {
    if (ops.isEmpty()) {
      return List.of();
    }
    Set<ClassName> lowered =
        passes.stream()
            .flatMap(pass -> pass.lowerings().stream())
            .map(lowering -> lowering.root().type())
            .collect(Collectors.toSet());
    return List.of(
        new Part.Paragraph(Span.withCode(LEGEND)),
        Part.Table.of(HEADER, ops.stream().map(op -> row(op, lowered)).toList()));
  }

  private static Part.Row row(OpModel op, Set<ClassName> lowered) {
    return new Part.Row(
        List.of(
            List.of(Shared.mention(op)),
            mark(!(op.syntax() instanceof SyntaxModel.Generic)),
            mark(!op.meanings().isEmpty() || isPlainConstant(op)),
            mark(
                !op.rewrites().isEmpty()
                    || LawRules.LAWS.stream().anyMatch(law -> op.trait(law).isPresent())),
            mark(
                op.trait(LowersTo.class).isPresent()
                    || lowered.contains(op.declaration().type())
                    || op.families().stream().anyMatch(lowered::contains)),
            mark(!op.retiredForms().isEmpty()),
            op.opcode().stream()
                .<Span>mapToObj(n -> new Span.Words(Integer.toString(n)))
                .toList()));
  }

  private static boolean isPlainConstant(OpModel op) {
    return op.trait(ConstantLike.class).isPresent()
        && op.attributes().stream().limit(1).anyMatch(AttributeModel::typed);
  }

  private static List<Span> mark(boolean holds) {
    return holds ? List.of(new Span.Words("yes")) : List.of();
  }
}
