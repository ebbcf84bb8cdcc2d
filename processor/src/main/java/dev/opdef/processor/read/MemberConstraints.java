package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.KindModel.Plain;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.ScalarTypes;
import dev.opdef.processor.model.Wording;
import dev.opdef.processor.read.ConstraintReader.Read;
import dev.opdef.processor.read.ConstraintReader.Subject;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;

/** Gathers what one member must satisfy from all of its declarations, as one constraint. */
final class MemberConstraints {
  /** A constraint, the position in the hierarchy of the interface that states it, and its use. */
  record Stated(Read read, int depth, String name, Place place) {}

  private static final Set<KindModel> NUMBERS =
      Set.of(
          Plain.BYTE,
          Plain.SHORT,
          Plain.INT,
          Plain.LONG,
          Plain.BIG_INTEGER,
          Plain.BYTES,
          Plain.SHORTS,
          Plain.INTS,
          Plain.LONGS);

  private final Mirrors mirrors;
  private final String memberName;
  private final List<Stated> stated;

  MemberConstraints(Mirrors mirrors, String memberName, List<Stated> stated) {
    this.mirrors = mirrors;
    this.memberName = memberName;
    this.stated = stated;
  }

  /** Returns the constraint of operands or results, whose Java type states {@code javaType}. */
  ConstraintModel ofValue(Read javaType, ClassName typeClass, String sort) {
    List<Stated> all =
        mirrors.extendsClass(typeClass, Ir.SHAPED_TYPE)
            ? withContainer(typeClass, javaType.model().wording())
            : stated;
    List<ConditionModel> conditions = new ArrayList<>();
    boolean classImplied = false;
    for (Stated each : all) {
      Optional<ClassName> accepted = acceptedClass(each.read().condition());
      if (each.read().subject() != Subject.TYPE) {
        misplaced(each, "constrains attributes, but '" + memberName + "' is " + article(sort));
      } else if (accepted.isPresent() && mirrors.extendsClass(accepted.get(), typeClass)) {
        classImplied = true;
      } else if (accepted.isPresent()
          && isClosed(accepted.get())
          && !mirrors.extendsClass(typeClass, accepted.get())) {
        misplaced(
            each,
            "accepts only "
                + accepted.get().simpleName()
                + ", but '"
                + memberName
                + "' is a Value<"
                + typeClass.simpleName()
                + ">");
      }
      conditions.add(each.read().condition());
    }
    if (!classImplied) {
      conditions.add(0, javaType.condition());
    }
    return combined(
        all,
        conditions,
        javaType.description(),
        javaType.model().wording(),
        javaType.model().name());
  }

  /**
   * Returns the constraints, in which each declaration's rank and element type have become one on
   * {@code container}, with any part that it inherits. They stay refinements of a constraint that
   * has words of its own.
   */
  private List<Stated> withContainer(ClassName container, Wording brief) {
    int firstWithWords =
        stated.stream()
            .filter(each -> !each.read().refines())
            .mapToInt(Stated::depth)
            .min()
            .orElse(Integer.MAX_VALUE);
    NavigableMap<Integer, Contents> byDepth = new TreeMap<>();
    List<Stated> kept = new ArrayList<>();
    Set<Stated> leaders = new HashSet<>();
    for (Stated each : stated) {
      Contents earlier = byDepth.getOrDefault(each.depth(), Contents.UNSAID);
      Contents contents = each.read().contents().orElse(null);
      if (contents == null || each.depth() >= firstWithWords || contents.overlaps(earlier)) {
        kept.add(each);
      } else if (byDepth.put(each.depth(), contents.orElse(earlier)) == null) {
        kept.add(each);
        leaders.add(each);
      }
    }
    String noun = ConstraintReader.containerNoun(mirrors.element(container));
    kept.replaceAll(
        each -> {
          if (!leaders.contains(each)) {
            return each;
          }
          Contents whole =
              byDepth.headMap(each.depth(), true).descendingMap().values().stream()
                  .reduce(Contents.UNSAID, Contents::orElse);
          Read read = new Read(whole.in(container, noun, brief), Subject.TYPE, false);
          return new Stated(read, each.depth(), each.name(), each.place());
        });
    return kept;
  }

  private boolean isClosed(ClassName type) {
    return mirrors.element(type).getKind() != ElementKind.INTERFACE;
  }

  private static Optional<ClassName> acceptedClass(ConditionModel condition) {
    if (condition instanceof ConditionModel.Shaped shaped) {
      return Optional.of(shaped.javaType());
    }
    if (condition instanceof ConditionModel.AllOf all) {
      return all.parts().stream().flatMap(part -> acceptedClass(part).stream()).findFirst();
    }
    return condition.exactType().flatMap(ScalarTypes::classOf);
  }

  private static String article(String sort) {
    return (sort.startsWith("o") || sort.startsWith("a") ? "an " : "a ") + sort;
  }

  /** Returns the kind of an attribute, which for an integer takes its type from a constraint. */
  KindModel refine(KindModel kind) {
    if (kind instanceof KindModel.ListOf list) {
      return new KindModel.ListOf(refine(list.element()));
    }

    Optional<String> type =
        stated.stream()
            .flatMap(each -> each.read().model().exactType().stream())
            .filter(ScalarTypes::isIntegral)
            .findFirst();
    return type.isPresent() && (kind == Plain.INT || kind == Plain.LONG)
        ? new KindModel.TypedInteger(kind == Plain.LONG, type.get())
        : kind;
  }

  /** Returns the constraint of an attribute or a parameter. */
  ConstraintModel ofStored(KindModel kind, String kindDescription, Wording kindWords) {
    List<ConditionModel> conditions = new ArrayList<>();
    for (Stated each : stated) {
      ConditionModel condition = each.read().condition();
      if (each.read().subject() == Subject.TYPE) {
        conditions.add(ofType(kind, each));
      } else if (fits(kind, condition)) {
        conditions.add(condition);
      } else {
        misplaced(
            each, "does not apply to '" + memberName + "', which is " + article(kindDescription));
      }
    }
    ConstraintModel model =
        combined(stated, conditions, kindDescription, kindWords, Names.upperCamel(kindDescription));
    if (kind instanceof KindModel.ListOf list
        && list.element() instanceof KindModel.TypedInteger
        && stated.size() == 1) {
      return new ConstraintModel(
          model.name() + "Array",
          model.description() + " array attribute",
          kindWords,
          model.condition());
    }
    return kind instanceof KindModel.TypedInteger && stated.size() == 1
        ? new ConstraintModel(
            model.name() + "Attribute",
            model.description() + " attribute",
            kindWords,
            model.condition())
        : model;
  }

  private ConditionModel ofType(KindModel kind, Stated each) {
    if (kind instanceof KindModel.ListOf list) {
      return new ConditionModel.Each(ofType(list.element(), each));
    }
    if (!isTyped(kind, mirrors) || kind instanceof Plain) {
      misplaced(each, "constrains a type, but '" + memberName + "' has none to choose");
    }
    return new ConditionModel.TypeOf(each.read().condition());
  }

  /** Returns whether an attribute of some kind can have or hold a type. */
  static boolean isTyped(KindModel kind, Mirrors mirrors) {
    if (kind instanceof KindModel.OfAttribute attribute) {
      return attribute.javaType().equals(Ir.ATTRIBUTE)
          || attribute.javaType().equals(Ir.in("attribute", "TypeAttribute"))
          || mirrors.extendsClass(attribute.javaType(), Ir.TYPED_ATTRIBUTE);
    }
    return kind instanceof Plain plain
        ? EnumSet.of(
                Plain.BOOLEAN,
                Plain.BYTE,
                Plain.SHORT,
                Plain.INT,
                Plain.LONG,
                Plain.FLOAT,
                Plain.DOUBLE)
            .contains(plain)
        : !(kind instanceof KindModel.OfEnum || kind instanceof KindModel.ListOf);
  }

  /** The standard bounds take any value, so whether one makes sense is decided here. */
  private static boolean fits(KindModel kind, ConditionModel condition) {
    if (!(condition instanceof ConditionModel.Satisfies test)
        || !test.rule().type().packageName().equals(Ir.in("rule", "MinRule").packageName())
        || kind instanceof KindModel.OfAttribute
        || kind instanceof KindModel.Custom) {
      return true;
    }
    if (test.rule().type().simpleName().contains("Length")) {
      return kind.isDenseArray() || kind instanceof KindModel.ListOf;
    }
    return kind instanceof KindModel.ListOf list
        ? fits(list.element(), condition)
        : NUMBERS.contains(kind) || kind instanceof KindModel.TypedInteger;
  }

  /** Refuses every constraint, for a region or a successor. */
  void refuseAll(String sort) {
    stated.forEach(
        each ->
            misplaced(each, "does not apply to '" + memberName + "', which is " + article(sort)));
  }

  private void misplaced(Stated each, String problem) {
    mirrors.error(Mistake.MISPLACED_CONSTRAINT, each.place(), each.name() + " " + problem);
  }

  /** All conditions must hold, and the most specific declaration gives the words. */
  private static ConstraintModel combined(
      List<Stated> stated,
      List<ConditionModel> conditions,
      String baseDescription,
      Wording baseWording,
      String baseName) {
    int deepest =
        stated.stream()
            .filter(each -> !each.read().refines())
            .mapToInt(Stated::depth)
            .max()
            .orElse(0);
    List<Read> shown =
        stated.stream()
            .filter(each -> each.read().refines() || each.depth() == deepest)
            .map(Stated::read)
            .toList();
    String name =
        (shown.stream().allMatch(Read::refines) ? baseName : "")
            + shown.stream().map(read -> read.model().name()).collect(Collectors.joining());
    return new ConstraintModel(
        name,
        ConstraintReader.describe(shown, baseDescription),
        ConstraintReader.wording(shown, baseWording),
        ConditionModel.allOf(conditions));
  }
}
