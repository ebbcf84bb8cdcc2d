package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.lang.annotation.Annotation;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;

/** Says what is wrong with the traits of one op. */
record TraitReports(OpModel op, Reporter reporter) {
  /** Returns the value of a trait's element, or each of its values. */
  static <A extends Argument> List<A> listed(TraitModel trait, String element, Class<A> kind) {
    Argument argument = trait.argument(element);
    List<Argument> all =
        argument instanceof Argument.ListOf list ? list.elements() : List.of(argument);
    return all.stream().map(kind::cast).toList();
  }

  static List<MemberModel> members(TraitModel trait, String element) {
    return listed(trait, element, Argument.OfMember.class).stream()
        .map(Argument.OfMember::member)
        .toList();
  }

  /** Returns each use of some standard traits. */
  List<TraitModel> uses(List<Class<? extends Annotation>> standard) {
    return op.traits().stream().filter(trait -> standard.stream().anyMatch(trait::is)).toList();
  }

  List<TraitModel> uses(Class<? extends Annotation> standard) {
    return uses(List.of(standard));
  }

  /** Reports a trait with which no op is valid if it is {@code fatal}, and else only some. */
  void conflict(boolean fatal, TraitModel trait, String problem) {
    Place place = isOnTheOp(trait) ? trait.place() : op.declaration().place();
    reporter.report(
        fatal, Mistake.BAD_TRAIT, place, "@" + trait.annotation().simpleName() + " " + problem);
  }

  /** Warns of a trait that does nothing, unless it comes with a family or with another trait. */
  void idle(TraitModel trait, String reason) {
    AnnotationMirror written = trait.place().annotation();
    boolean direct =
        written != null
            && ClassName.get((TypeElement) written.getAnnotationType().asElement())
                .topLevelClassName()
                .equals(trait.annotation());
    if (isOnTheOp(trait) && direct) {
      conflict(false, trait, "does nothing: " + reason);
    }
  }

  private boolean isOnTheOp(TraitModel trait) {
    return trait.place().element().equals(op.declaration().element());
  }
}
