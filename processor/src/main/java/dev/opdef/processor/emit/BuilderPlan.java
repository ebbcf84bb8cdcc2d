package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.Unit;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How a caller gives the members of one op to its builder method.
 *
 * <p>Optional members go by name and have no say in where the others go, so that an op can gain one
 * without breaking a caller.
 *
 * @param method the name of the method
 * @param options the class whose methods take the members that go by name
 * @param resultTypes the results whose types come first, unless they are inferred
 * @param positional the operands, attributes and successors that follow
 * @param named the members that go by name
 * @param bodies the regions, which come last
 */
public record BuilderPlan(
    OpModel op,
    String method,
    ClassName options,
    List<MemberModel> resultTypes,
    List<MemberModel> positional,
    List<MemberModel> named,
    List<MemberModel> bodies) {
  private static final int MOST_POSITIONAL_ATTRIBUTES = 3;
  static final Set<String> METHODS_OF_OBJECT =
      Set.of(
          "clone",
          "equals",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");

  /** Returns a plan for each op of a unit, in the same order. */
  public static List<BuilderPlan> of(Unit unit) {
    Set<String> taken = new HashSet<>(METHODS_OF_OBJECT);
    List<BuilderPlan> plans = new ArrayList<>();
    for (OpModel op : unit.ops()) {
      String stem = Names.method(op.shortName());
      String suffix = "";
      while (!taken.add(stem + suffix)) {
        suffix += "_";
      }
      String options = Names.upperCamel(stem) + "Options" + suffix;
      plans.add(of(op, stem + suffix, unit.apiClass("Ops").nestedClass(options)));
    }
    return plans;
  }

  private static BuilderPlan of(OpModel op, String method, ClassName options) {
    List<MemberModel> resultTypes = new ArrayList<>();
    List<MemberModel> positional = new ArrayList<>();
    List<MemberModel> named = new ArrayList<>();
    List<MemberModel> bodies = new ArrayList<>();
    boolean confusable = hasConfusableAttributes(op);
    for (MemberModel member : op.members()) {
      if (member instanceof ValueModel value && value.operand()) {
        (value.arity() == Arity.OPTIONAL ? named : positional).add(member);
      } else if (member instanceof ValueModel result) {
        boolean byName = result.arity() == Arity.OPTIONAL && op.inference().isEmpty();
        (byName ? named : resultTypes).add(member);
      } else if (member instanceof AttributeModel attribute) {
        boolean byName = attribute.mayBeAbsent() || (confusable && !isSymbolName(attribute));
        (byName ? named : positional).add(member);
      } else if (member instanceof RegionModel region) {
        boolean byName = region.index() > 0 && region.minBlocks() == 0 && !region.variadic();
        (byName ? named : bodies).add(member);
      } else {
        positional.add(member);
      }
    }
    positional.sort(Comparator.comparing(BuilderPlan::roleOf));
    return new BuilderPlan(op, method, options, resultTypes, positional, named, bodies);
  }

  /** The order of positional members, whatever that of a binary's words may be. */
  private enum Role {
    OWN_NAME,
    OTHER_SYMBOL,
    OPERAND,
    SETTING,
    LIST
  }

  private static Role roleOf(MemberModel member) {
    if (!(member instanceof AttributeModel attribute)) {
      return member.mayBeAbsent()
          ? Role.LIST
          : member instanceof ValueModel ? Role.OPERAND : Role.SETTING;
    } else if (attribute.valueType() instanceof ParameterizedTypeName generic
        && generic.rawType().equals(ClassName.get(List.class))) {
      return Role.LIST;
    } else if (isSymbolName(attribute)) {
      return Role.OWN_NAME;
    }
    return attribute.symbolKinds().isPresent() ? Role.OTHER_SYMBOL : Role.SETTING;
  }

  /** Returns whether the required attributes are many, or two could be swapped unnoticed. */
  private static boolean hasConfusableAttributes(OpModel op) {
    List<TypeName> types =
        op.attributes().stream()
            .filter(attribute -> !attribute.mayBeAbsent() && !isSymbolName(attribute))
            .map(attribute -> attribute.valueType().box())
            .toList();
    return types.size() > MOST_POSITIONAL_ATTRIBUTES || Set.copyOf(types).size() < types.size();
  }

  private static boolean isSymbolName(AttributeModel attribute) {
    return attribute.kind() == KindModel.Plain.SYMBOL_NAME;
  }

  /** Returns the members that go by name and cannot be left out. */
  public List<MemberModel> requiredByName() {
    return named.stream().filter(member -> !member.mayBeAbsent()).toList();
  }

  /** Returns whether the caller may leave the result types out. */
  boolean offersInference() {
    // With no operand between them, an element type and a result type would look alike.
    return op.inference()
        .filter(
            inference ->
                !inference.takesElementType()
                    || positional.stream().anyMatch(ValueModel.class::isInstance))
        .isPresent();
  }

  /** Returns whether the caller may give the result types: unless only one answer is valid. */
  boolean offersResultTypes() {
    if (!offersInference()) {
      return true;
    }
    Inference inference = op.inference().orElseThrow();
    // Callers from release 0.1.0 pass the types of a variadic result.
    return inference instanceof Inference.ByMethod method
        ? method.shapesOnly() || !method.verified()
        : ((Inference.ByTraits) inference).givesList();
  }
}
