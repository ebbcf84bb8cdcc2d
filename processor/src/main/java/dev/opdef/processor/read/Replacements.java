package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.read.OpShapes.OpShape;
import dev.opdef.processor.report.Place;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/**
 * Checks that what a rule or a lowering returns can take the place of its op.
 *
 * @param keepsTypes whether the values must have the types of the op's results
 */
record Replacements(Mirrors mirrors, OpShapes shapes, String noun, boolean keepsTypes) {
  static Replacements ofRule(Mirrors mirrors, OpShapes shapes) {
    return new Replacements(mirrors, shapes, "rule", /* keepsTypes= */ true);
  }

  static Replacements ofLowering(Mirrors mirrors, OpShapes shapes) {
    return new Replacements(mirrors, shapes, "lowering", /* keepsTypes= */ false);
  }

  /** Takes the method's return type without any {@code Optional}. */
  void check(TypeMirror returned, OpShape root, ExecutableElement method) throws BadRewrite {
    TypeMirror replacement = bound(returned);
    Place place = Place.of(method);
    if (Mirrors.is(replacement, Ir.VALUE)) {
      requireOneResult(root, Mirrors.firstArgument(replacement).flatMap(Mirrors::classOf), place);
    } else if (mirrors.extendsClass(replacement, Ir.OPERATION)) {
      requireAsManyResults(root, shapes.of(Mirrors.classOf(replacement).orElseThrow()), place);
    } else if (Mirrors.argumentOf(replacement, List.class)
        .filter(element -> Mirrors.is(bound(element), Ir.VALUE))
        .isEmpty()) {
      throw new BadRewrite(
          place,
          "a "
              + noun
              + " returns a Value, a List of them, an op, an Optional of those, or void, and not "
              + Mirrors.shown(TypeName.get(method.getReturnType())));
    }
  }

  private static TypeMirror bound(TypeMirror type) {
    return type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null
        ? wildcard.getExtendsBound()
        : type;
  }

  private void requireOneResult(OpShape root, Optional<TypeElement> kind, Place place)
      throws BadRewrite {
    long required = root.results().stream().filter(result -> !result.mayBeAbsent()).count();
    if (required > 1 || (root.isOp() && root.results().isEmpty())) {
      throw new BadRewrite(
          place,
          String.format(
              "%s has %s results, so one Value cannot replace it; return a List or an op",
              root.name(), required));
    }
    if (keepsTypes && root.results().size() == 1 && kind.isPresent()) {
      ClassName wanted = root.results().get(0).typeClass();
      if (!mirrors.mayOverlap(ClassName.get(kind.get()), wanted)) {
        throw new BadRewrite(
            place,
            String.format(
                "the result of %s has a %s, so a value of %s cannot replace it",
                root.name(), wanted.simpleName(), kind.get().getSimpleName()));
      }
    }
  }

  private static void requireAsManyResults(OpShape root, OpShape replacement, Place place)
      throws BadRewrite {
    if (root.isOp() && replacement.isOp() && root.isTerminator() != replacement.isTerminator()) {
      throw new BadRewrite(place, "a terminator is replaced by a terminator, and no other op is");
    }
    if (hasFixedResults(root)
        && hasFixedResults(replacement)
        && root.results().size() != replacement.results().size()) {
      throw new BadRewrite(
          place,
          String.format(
              "%s has %s results, but %s has %s",
              root.name(),
              root.results().size(),
              replacement.name(),
              replacement.results().size()));
    }
  }

  private static boolean hasFixedResults(OpShape op) {
    return op.isOp() && op.results().stream().noneMatch(ValueModel::mayBeAbsent);
  }
}
