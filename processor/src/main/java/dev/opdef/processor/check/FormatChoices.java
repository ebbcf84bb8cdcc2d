package dev.opdef.processor.check;

import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.format.FormatElement.Clause;
import dev.opdef.processor.format.FormatElement.Custom;
import dev.opdef.processor.format.FormatElement.Literal;
import dev.opdef.processor.format.FormatElement.Oilist;
import dev.opdef.processor.format.FormatElement.OptionalGroup;
import dev.opdef.processor.format.FormatElement.ParameterList;
import dev.opdef.processor.format.FormatElement.Variable;
import dev.opdef.processor.format.FormatSource;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks that the parser of a format makes the same choices that its printer made. */
final class FormatChoices {
  private static final String OPENERS = "<([{";
  private static final String CLOSERS = ">)]}";

  private final FormatSource source;
  private final Reporter reporter;

  private FormatChoices(FormatSource source, Reporter reporter) {
    this.source = source;
    this.reporter = reporter;
  }

  static void check(SyntaxModel.Formatted format, boolean ofOp, Reporter reporter) {
    FormatChoices choices = new FormatChoices(format.source(), reporter);
    List<FormatElement> elements = format.elements();
    FormatElement.all(elements, OptionalGroup.class).forEach(choices::checkGuard);
    FormatElement.all(elements, Oilist.class).forEach(choices::checkKeywords);
    if (!ofOp) {
      FormatElement.all(elements, OptionalGroup.class).forEach(choices::checkNothingIsLost);
      FormatElement.all(elements, ParameterList.class).forEach(choices::checkParameters);
      Set<FormatElement> anchors =
          FormatElement.all(elements, OptionalGroup.class).stream()
              .map(OptionalGroup::anchor)
              .collect(Collectors.toSet());
      FormatElement.all(elements, Variable.class).stream()
          .filter(variable -> !anchors.contains(variable))
          .forEach(choices::checkEmptyValue);
      if (FormatElement.all(elements, Custom.class).isEmpty()
          && !openAfter("", elements).equals(Optional.of(""))) {
        format
            .source()
            .report(
                reporter,
                Mistake.FORMAT_AMBIGUOUS,
                0,
                "the brackets must pair up, since they tell the parser where a type or attribute ends");
      }
    }
  }

  private void checkGuard(OptionalGroup group) {
    FormatElement guard = group.guard();
    boolean decides =
        Pieces.decider(guard).equals(Pieces.decider(group.anchor())) && !group.inverted();
    if (decides ? mayBeSetButEmpty(guard) : Pieces.mayPrintNothing(guard)) {
      report(
          guard,
          "the parser would miss this group when "
              + Pieces.decider(guard)
              + " prints nothing; start the group with a literal");
    }
  }

  /**
   * Returns whether a parameter prints nothing for a value that is not the one it has by default.
   */
  private static boolean mayBeSetButEmpty(FormatElement element) {
    return (Pieces.isListParameter(element) || Pieces.isShape(element))
        && Pieces.mayBeLeftOut((ParameterModel) ((Variable) element).member());
  }

  private void checkEmptyValue(Variable variable) {

    if (variable.isOptionalValue() && mayBeSetButEmpty(variable)) {
      report(
          variable,
          "'"
              + variable.member().name()
              + "' prints nothing both when it is absent and when it is empty; make it the anchor of a group");
    }
  }

  private void checkKeywords(Oilist oilist) {
    Set<String> seen = new HashSet<>();
    for (Clause clause : oilist.clauses()) {
      if (!seen.add(clause.keyword().text())) {
        report(
            clause,
            "the parser takes '"
                + clause.keyword().text()
                + "' for the earlier clause; give each its own keyword");
      }
    }
  }

  /**
   * An op whose members would be lost is printed in the generic form, which a type does not have.
   */
  private void checkNothingIsLost(OptionalGroup group) {
    for (MemberModel member : group.dependents(true)) {
      report(
          group,
          "'"
              + member.name()
              + "' would be lost without "
              + Pieces.decider(group.anchor())
              + "; give it a group of its own");
    }
    for (MemberModel member : group.dependents(false)) {
      report(
          group,
          "'"
              + member.name()
              + "' would be lost beside "
              + Pieces.decider(group.anchor())
              + "; give it a group of its own");
    }
  }

  private void checkParameters(ParameterList list) {
    List<ParameterModel> parameters = list.parameters();
    for (int i = 0; i < parameters.size() && !list.named(); i++) {
      ParameterModel parameter = parameters.get(i);
      if (parameter.optional() && i + 1 < parameters.size()) {
        report(
            list,
            "without '"
                + parameter.name()
                + "' the parser would take '"
                + parameters.get(i + 1).name()
                + "' for it; use struct(params), or optional groups");
      } else if (i == 0 && mayBeSetButEmpty(new Variable(list.offset(), parameter, false))) {
        report(
            list,
            "'"
                + parameter.name()
                + "' prints nothing both when it is left out and when it is empty; use struct(params)");
      }
    }
  }

  /** Returns the brackets that are open after some elements, or nothing if they do not pair up. */
  private static Optional<String> openAfter(String before, List<FormatElement> elements) {
    Optional<String> open = Optional.of(before);
    for (FormatElement element : elements) {
      open = open.flatMap(brackets -> openAfter(brackets, element));
    }
    return open;
  }

  private static Optional<String> openAfter(String open, FormatElement element) {
    if (element instanceof OptionalGroup group) {
      Optional<String> then = openAfter(open, group.then());
      return then.equals(openAfter(open, group.otherwise())) ? then : Optional.empty();
    }
    if (!(element instanceof Literal literal)) {
      return Optional.of(open);
    }
    int closer = CLOSERS.indexOf(literal.text());
    if (closer < 0) {
      return Optional.of(OPENERS.contains(literal.text()) ? open + literal.text() : open);
    }
    return open.endsWith(OPENERS.substring(closer, closer + 1))
        ? Optional.of(open.substring(0, open.length() - 1))
        : Optional.empty();
  }

  private void report(FormatElement element, String message) {
    source.report(reporter, Mistake.FORMAT_AMBIGUOUS, element.offset(), message);
  }
}
