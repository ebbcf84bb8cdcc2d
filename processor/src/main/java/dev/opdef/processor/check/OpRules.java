package dev.opdef.processor.check;

import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Checks that the parts of one op fit together. */
public final class OpRules {
  private static final int MAX_CORE_OPCODE = 0xFFFF;

  private OpRules() {}

  /** Reports each rule that {@code op} breaks. */
  public static void check(OpModel op, Reporter reporter) {
    Optional<TraitModel> symbol = op.trait(Symbol.class);
    if (symbol.isPresent()
        && op.attributes().stream().noneMatch(each -> each.name().equals("sym_name"))) {
      reporter.error(
          Mistake.UNKNOWN_MEMBER,
          symbol.get().place(),
          "a symbol needs its name: add @Attr @SymbolName String symName()");
    }
    op.trait(ImplicitTerminator.class)
        .filter(
            trait ->
                trait.argument("value") instanceof Argument.OpRef named
                    && !named.name().contains("."))
        .ifPresent(
            trait ->
                reporter.error(
                    Mistake.BAD_RULE,
                    trait.place(),
                    "an implicit terminator is an op, not a family"));
    checkGroupSizes(op, reporter);
    if (op.opcode().isPresent()) {
      checkEncoding(op, op.opcode().getAsInt(), reporter);
    }
  }

  private static void checkGroupSizes(OpModel op, Reporter reporter) {
    Set<String> taken = new HashSet<>();
    for (MemberModel member : op.members()) {
      taken.add(member.name());
      taken.addAll(member.formerNames());
    }
    for (ValueModel operand : op.operands()) {
      operand
          .groupSizes()
          .filter(sizes -> !taken.add(sizes))
          .ifPresent(
              sizes ->
                  reporter.error(
                      Mistake.DUPLICATE_MEMBER,
                      operand.accessor().place(),
                      String.format(
                          "'%s' is added by itself, for the sizes of the groups of '%s'; drop the other of that name, or choose another with groupSizes",
                          sizes, operand.name())));
    }
  }

  private static void checkEncoding(OpModel op, int opcode, Reporter reporter) {
    Place place = op.declaration().place();
    if (opcode < 0 || (op.instructionSet().isEmpty() && opcode > MAX_CORE_OPCODE)) {
      reporter.error(
          Mistake.BAD_ENCODING,
          place,
          "an opcode is 0 or more, and outside an instruction set at most " + MAX_CORE_OPCODE);
    }
    if (op.encoding().isPresent()) {
      return;
    }
    if (op.results().size() > 1
        || op.results().stream().anyMatch(result -> result.arity() == Arity.VARIADIC)) {
      reporter.error(Mistake.BAD_ENCODING, place, "a SPIR-V instruction has at most one result");
    }
    // Words carry no lengths, so whatever may be missing or repeated has to be at the end.
    MemberModel open = null;
    for (MemberModel member : op.encodedMembers()) {
      if (member instanceof ValueModel value && value.isGrouped()) {
        reporter.error(
            Mistake.BAD_ENCODING,
            member.accessor().place(),
            "a decoder could not tell the groups of '"
                + member.name()
                + "' apart; give an @Encoding");
      }
      if (open != null && (takesTheRest(open) || !member.mayBeAbsent())) {
        reporter.error(
            Mistake.BAD_ENCODING,
            member.accessor().place(),
            String.format(
                "a decoder could not tell '%s' from '%s' before it; move '%2$s' to the end, or give an @Encoding",
                member.name(), open.name()));
      }
      boolean alwaysWritten =
          member instanceof AttributeModel attribute && attribute.defaultValue().isPresent();
      open = takesTheRest(member) || (member.mayBeAbsent() && !alwaysWritten) ? member : null;
    }
  }

  private static boolean takesTheRest(MemberModel member) {
    if (member instanceof AttributeModel attribute) {
      return attribute.wire() == AttributeModel.Wire.LITERAL
          && (attribute.kind() == KindModel.Plain.INTS
              || attribute.kind() instanceof KindModel.ListOf);
    }
    return member instanceof ValueModel value
        ? value.arity() == Arity.VARIADIC
        : member.mayBeAbsent();
  }
}
