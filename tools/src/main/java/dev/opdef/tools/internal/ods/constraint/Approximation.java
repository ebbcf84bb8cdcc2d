package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.ir.type.ShapedType;
import dev.opdef.tools.internal.ods.constraint.Condition.AllOf;
import dev.opdef.tools.internal.ods.constraint.Condition.AnyOf;
import dev.opdef.tools.internal.ods.constraint.Condition.Exactly;
import dev.opdef.tools.internal.ods.constraint.Condition.Inner;
import dev.opdef.tools.internal.ods.constraint.Condition.Is;
import dev.opdef.tools.internal.ods.constraint.Condition.Not;
import dev.opdef.tools.internal.ods.constraint.Condition.Step.Builtin;
import dev.opdef.tools.internal.ods.constraint.Condition.Unknown;
import dev.opdef.tools.internal.ods.scope.BuiltinClasses;
import dev.opdef.tools.internal.ods.source.JavaClass;
import java.util.List;
import java.util.stream.Stream;

/** Takes what cannot be declared out of a condition, always so that it accepts more. */
final class Approximation {
  private boolean lossy;
  private boolean hidesShape;

  /** Returns whether anything has been taken out. */
  boolean isLossy() {
    return lossy;
  }

  /** Returns whether the shape of a dialect's type is among that. */
  boolean hidesShape() {
    return hidesShape;
  }

  /** Returns what can be declared of a type's condition, or of one that is within another. */
  Condition of(Condition condition) {
    return of(condition, true);
  }

  /** An attribute's type and elements can be constrained only where that always applies. */
  Condition ofAttribute(Condition condition) {
    return Condition.allOf(
        condition.parts().stream()
            .map(part -> part instanceof Inner inner ? ofPart(inner) : of(part))
            .toList());
  }

  private Condition ofPart(Inner inner) {
    return new Inner(
        inner.step(),
        inner.step() == Builtin.EACH ? ofAttribute(inner.condition()) : of(inner.condition()));
  }

  private Condition of(Condition condition, boolean wanted) {
    if (condition instanceof AllOf all) {
      Condition whole =
          byContainer(Condition.allOf(all.parts().stream().map(part -> of(part, wanted)).toList()));
      return Condition.anyOf(
          whole.options().stream().map(option -> withoutHiddenShape(option, wanted)).toList());
    } else if (condition instanceof AnyOf any) {
      return Condition.anyOf(any.options().stream().map(option -> of(option, wanted)).toList());
    } else if (condition instanceof Not not) {
      return Condition.not(of(not.refused(), !wanted));
    } else if (condition instanceof Inner inner
        && inner.step() != Builtin.TYPE
        && inner.step() != Builtin.EACH) {
      // Whoever takes a step also asks for the class that has it.
      Condition within = of(inner.condition(), wanted);
      return within.equals(Condition.always()) || within.equals(Condition.never())
          ? within
          : new Inner(inner.step(), within);
    } else if (condition instanceof Unknown || condition instanceof Inner) {
      lossy = true;
      return wanted ? Condition.always() : Condition.never();
    }
    return condition;
  }

  /**
   * Turns "a vector or a tensor, of floats" into a choice of two that the language has words for.
   */
  private static Condition byContainer(Condition condition) {
    return condition.parts().stream()
        .filter(
            part ->
                part instanceof AnyOf choice
                    && choice.options().stream()
                        .allMatch(option -> ConstraintWriter.classOf(option).isPresent()))
        .findFirst()
        .map(
            choice ->
                Condition.anyOf(
                    choice.options().stream()
                        .map(
                            option ->
                                consistent(
                                    Condition.allOf(option, condition.without(List.of(choice)))))
                        .toList()))
        .orElse(condition);
  }

  /**
   * Drops what cannot hold because it asks for two builtin classes, and a class that a type
   * implies.
   */
  private static Condition consistent(Condition condition) {
    List<Class<?>> classes =
        condition.parts().stream()
            .flatMap(part -> ConstraintWriter.classOf(part).flatMap(BuiltinClasses::of).stream())
            .toList();
    if (classes.stream()
        .anyMatch(
            one ->
                classes.stream()
                    .anyMatch(other -> !one.isInterface() && !other.isAssignableFrom(one)))) {
      return Condition.never();
    }
    boolean isExact = condition.parts().stream().anyMatch(Exactly.class::isInstance);
    return condition.without(
        condition.parts().stream()
            .filter(
                part ->
                    isExact && part instanceof Is is && BuiltinClasses.of(is.type()).isPresent())
            .toList());
  }

  /**
   * Widens a type's condition for the types of dialects that C++ counts as shaped. Their shapes are
   * not declared, so each passes if its class does.
   */
  Condition admitting(List<JavaClass> shapedTypes, Condition condition) {
    Condition widened = condition;
    for (JavaClass type : shapedTypes) {
      Condition isOne = new Is(type);
      if (asksForShape(condition) && mayHold(condition, type, true)) {
        lossy = true;
        widened =
            condition.options().stream().allMatch(option -> option.parts().contains(isOne))
                ? isOne
                : Condition.anyOf(widened, isOne);
      }
    }
    return widened;
  }

  private static boolean asksForShape(Condition condition) {
    return condition.equals(Condition.is(ShapedType.class))
        || Stream.concat(condition.parts().stream(), condition.options().stream())
            .anyMatch(each -> !each.equals(condition) && asksForShape(each));
  }

  private static boolean mayHold(Condition condition, JavaClass shapedType, boolean wanted) {
    if (condition instanceof AllOf all) {
      return all.parts().stream().allMatch(part -> mayHold(part, shapedType, wanted));
    } else if (condition instanceof AnyOf any) {
      return any.options().stream().anyMatch(option -> mayHold(option, shapedType, wanted));
    } else if (condition instanceof Not not) {
      return !mayHold(not.refused(), shapedType, !wanted);
    } else if (condition instanceof Is is) {
      return is.type().equals(shapedType) || is.equals(Condition.is(ShapedType.class));
    }
    return wanted && !(condition instanceof Exactly);
  }

  /** The shape of a dialect's type is known only to C++, which leaves its class to be asked for. */
  private Condition withoutHiddenShape(Condition condition, boolean wanted) {
    List<Condition> ofDialect =
        condition.parts().stream()
            .filter(part -> part instanceof Is is && BuiltinClasses.of(is.type()).isEmpty())
            .toList();
    if (ofDialect.isEmpty() || !condition.parts().contains(Condition.is(ShapedType.class))) {
      return condition;
    }
    lossy = true;
    hidesShape = true;
    return wanted ? Condition.allOf(ofDialect) : Condition.never();
  }
}
