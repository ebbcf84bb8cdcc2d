package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.LowersAs;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Matches the members of an op with those of each op that its {@code @LowersTo} names. */
final class LowersToReader {
  private static final ClassName RULE = Ir.in("rule", "LowersToRule");
  private static final ClassName FUNCTION = ClassName.get(Function.class);

  private final Mirrors mirrors;
  private final Outlines outlines;
  private final Hierarchy hierarchy;
  private final List<MemberModel> members;

  LowersToReader(
      Mirrors mirrors, Outlines outlines, Hierarchy hierarchy, List<MemberModel> members) {
    this.mirrors = mirrors;
    this.outlines = outlines;
    this.hierarchy = hierarchy;
    this.members = members;
  }

  /** Returns the traits, in which each {@code @LowersTo} has been given its rule. */
  List<TraitModel> complete(List<TraitModel> traits) {
    List<TraitModel> completed = new ArrayList<>();
    for (TraitModel trait : traits) {
      if (trait.is(LowersTo.class)) {
        withRule(trait).ifPresent(completed::add);
      } else {
        completed.add(trait);
      }
    }
    return List.copyOf(completed);
  }

  private Optional<TraitModel> withRule(TraitModel trait) {
    Element bearer = trait.place().element();
    // An op that extends another need not be lowered as that is, so its mismatch is no mistake.
    boolean isOwn = bearer.equals(hierarchy.subject()) || Applied.find(bearer, Op.class).isEmpty();
    Mirrors judge = isOwn ? mirrors : mirrors.reportingTo(new Reporter(mirrors.inSource()));
    int mistakes = judge.reporter().count();
    return TraitReader.expanded((TypeElement) bearer).stream()
        .filter(applied -> applied.is(LowersTo.class) && applied.place().equals(trait.place()))
        .findFirst()
        .flatMap(applied -> new Matching(judge, applied).rule())
        .filter(rule -> judge.reporter().count() == mistakes)
        .map(trait::withRule);
  }

  /** The work on one target. */
  private final class Matching {
    private final Mirrors judge;
    private final Applied applied;
    private final TypeElement target;

    Matching(Mirrors judge, Applied applied) {
      this.judge = judge;
      this.applied = applied;
      target = applied.typeElement("value");
    }

    Optional<Argument.NewRecord> rule() {
      if (Applied.find(target, Op.class).isEmpty()) {
        refuse("%s is no op", target.getSimpleName());
        return Optional.empty();
      }
      Argument.OpRef reference = new Namespaces(judge).opRef(target, applied.place());
      return outlines
          .outlineOf(reference.type())
          .map(
              outline ->
                  new Argument.NewRecord(
                      RULE,
                      List.of("target", "members"),
                      List.of(reference, new Argument.ListOf(pairs(outline.members())))));
    }

    /** Returns the pairs in the order of the target's members. */
    private List<Argument> pairs(List<MemberModel> offered) {
      Map<String, MemberModel> sources = sourcesByNewName();
      List<Argument> pairs = new ArrayList<>();
      List<MemberModel> unfilled = new ArrayList<>();
      for (MemberModel to : offered) {
        MemberModel from = sources.remove(sourceName(to, sources, offered));
        if (from == null) {
          unfilled.add(to);
        } else if (fits(from, to)) {
          pairs.add(
              new Argument.NewRecord(
                  RULE.nestedClass("Pair"),
                  List.of("from", "to", "by"),
                  List.of(
                      new Argument.Constant(from.name()),
                      new Argument.Constant(to.name()),
                      change(from, to))));
        }
      }
      List<String> free = unfilled.stream().map(MemberModel::name).toList();
      sources.forEach(
          (name, from) ->
              refuse(
                  "%s has no member '%s' for this op's %s; name one in @LowersAs%s%s",
                  target.getSimpleName(),
                  name,
                  from.sort(),
                  mayBeDropped(from) ? ", or list it in 'dropping'" : "",
                  Reporter.advice(name, free)));
      for (MemberModel to : unfilled) {
        if (sources.isEmpty() && (!to.mayBeAbsent() || to instanceof RegionModel)) {
          refuse(
              "nothing gives %s its %s '%s'; write a @Lowering method",
              target.getSimpleName(), to.sort(), to.name());
        }
      }
      return pairs;
    }

    /** Failing its own name, a member takes a source that has no other place and its accessor. */
    private String sourceName(
        MemberModel to, Map<String, MemberModel> sources, List<MemberModel> offered) {
      if (sources.containsKey(to.name())) {
        return to.name();
      }
      return sources.values().stream()
          .filter(from -> from.accessor().method().equals(to.accessor().method()))
          .filter(from -> from.equals(sources.get(from.name())))
          .map(MemberModel::name)
          .filter(name -> offered.stream().noneMatch(other -> other.name().equals(name)))
          .findFirst()
          .orElse(to.name());
    }

    private Map<String, MemberModel> sourcesByNewName() {
      Set<String> dropped = new TreeSet<>(applied.strings("dropping"));
      Map<String, MemberModel> sources = new LinkedHashMap<>();
      for (MemberModel member : members) {
        if (mayBeDropped(member) && dropped.remove(member.name())) {
          continue;
        }
        String name =
            lowersAs(member)
                .map(said -> said.string("value"))
                .filter(given -> !given.isEmpty())
                .orElse(member.name());
        MemberModel rival = sources.putIfAbsent(name, member);
        if (rival != null) {
          refuse("both '%s' and '%s' would become '%s'", rival.name(), member.name(), name);
        }
      }
      dropped.forEach(name -> refuse("this op has no operand or attribute '%s' to drop", name));
      return sources;
    }

    private Optional<Applied> lowersAs(MemberModel member) {
      return hierarchy.methods().stream()
          .filter(method -> method.element().equals(member.accessor().place().element()))
          .flatMap(method -> method.annotations().stream())
          .filter(said -> said.is(LowersAs.class))
          .filter(
              said ->
                  classIn(said, "in")
                      .map(kind -> judge.extendsClass(target.asType(), ClassName.get(kind)))
                      .orElse(true))
          .reduce((earlier, later) -> later);
    }

    private boolean fits(MemberModel from, MemberModel to) {
      boolean fits = from.sort().equals(to.sort()) && holdsAsMany(from, to);
      if (!fits) {
        refuse(
            "the %s cannot become the %s of %s",
            described(from), described(to), target.getSimpleName());
      }
      return fits;
    }

    private Argument change(MemberModel source, MemberModel counterpart) {
      Optional<TypeElement> by = lowersAs(source).flatMap(said -> classIn(said, "by"));
      if (!(source instanceof AttributeModel from && counterpart instanceof AttributeModel to)) {
        by.ifPresent(unused -> refuse("'%s' is no attribute, so it takes no 'by'", source.name()));
        return plain("NONE");
      }
      Optional<Argument> change = by.isPresent() ? given(by.get(), from, to) : implied(from, to);
      if (change.isEmpty()) {
        refuse(
            "'%s' is a %s here and a %s in %s; name a Function<%2$s, %3$s> in @LowersAs(by = ...)",
            from.name(),
            Mirrors.shown(from.valueType().box()),
            Mirrors.shown(to.valueType().box()),
            target.getSimpleName());
      }
      return change.orElse(plain("NONE"));
    }

    private Optional<Argument> given(TypeElement by, AttributeModel from, AttributeModel to) {
      TypeName wanted =
          ParameterizedTypeName.get(FUNCTION, from.valueType().box(), to.valueType().box());
      return judge.types().isAssignable(by.asType(), judge.mirror(wanted))
          ? Optional.of(new Argument.NewRecord(judge.instantiable(by, FUNCTION, applied.place())))
          : Optional.empty();
    }

    private Optional<Argument> implied(AttributeModel from, AttributeModel to) {
      TypeName has = from.valueType().box();
      TypeName wants = to.valueType().box();
      if (judge.isAssignable(has, judge.mirror(wants))) {
        return Optional.of(plain("NONE"));
      }
      if (areNumbers(has, Long.class)
          && areNumbers(wants, Integer.class)
          && isList(has) == isList(wants)) {
        return Optional.of(plain("TO_INT"));
      }
      if (areNumbers(has, Integer.class)
          && areNumbers(wants, Long.class)
          && isList(has) == isList(wants)) {
        return Optional.of(plain("TO_LONG"));
      }
      return from.kind() instanceof KindModel.OfEnum old
              && to.kind() instanceof KindModel.OfEnum other
              && old.model().separator().isPresent() == other.model().separator().isPresent()
          ? Optional.of(sameCase(old.model(), other.model()))
          : Optional.empty();
    }

    private Argument sameCase(EnumModel from, EnumModel to) {
      ClassName type = to.declaration().type();
      List<Argument> cases = new ArrayList<>();
      for (EnumModel.Case each : from.cases()) {
        cases.add(new Argument.EnumConstant(type, each.constant()));
        if (to.cases().stream().noneMatch(other -> other.constant().equals(each.constant()))) {
          refuse(
              "%s has no constant %s; name a Function in @LowersAs(by = ...)",
              type.simpleName(), each.constant());
        }
      }
      return new Argument.NewRecord(
          RULE.nestedClass("SameCase"), List.of("cases"), List.of(new Argument.ListOf(cases)));
    }

    @SuppressWarnings("AnnotateFormatMethod") // Its annotation is no dependency of ours.
    private void refuse(String message, Object... arguments) {
      judge.error(Mistake.BAD_LOWERING, applied.place(), message.formatted(arguments));
    }
  }

  private static Optional<TypeElement> classIn(Applied applied, String element) {
    return Optional.of(applied.typeElement(element))
        .filter(type -> !Mirrors.is(type.asType(), ClassName.get(Void.class)));
  }

  private static boolean mayBeDropped(MemberModel member) {
    return member instanceof AttributeModel
        || (member instanceof ValueModel value && value.operand());
  }

  private static boolean holdsAsMany(MemberModel from, MemberModel to) {
    if (from instanceof ValueModel values && to instanceof ValueModel others) {
      return values.arity().compareTo(others.arity()) <= 0
          && values.isGrouped() == others.isGrouped();
    }
    return from instanceof AttributeModel attribute
        ? !attribute.optional() || to.mayBeAbsent()
        : howMany(from).equals(howMany(to));
  }

  private static String described(MemberModel member) {
    return howMany(member) + member.sort() + " '" + member.name() + "'";
  }

  private static String howMany(MemberModel member) {
    if (member instanceof ValueModel value && value.mayBeAbsent()) {
      return value.isGrouped() ? "grouped " : value.arity().name().toLowerCase(Locale.ROOT) + " ";
    }
    if (member instanceof AttributeModel attribute && attribute.optional()) {
      return "optional ";
    }
    return (member instanceof RegionModel region && region.variadic())
            || (member instanceof SuccessorModel successor && successor.variadic())
        ? "variadic "
        : "";
  }

  private static boolean isList(TypeName type) {
    return type instanceof ParameterizedTypeName;
  }

  private static boolean areNumbers(TypeName type, Class<?> number) {
    return type.equals(ClassName.get(number))
        || type.equals(Ir.generic(List.class, ClassName.get(number)));
  }

  private static Argument plain(String change) {
    return new Argument.EnumConstant(RULE.nestedClass("Change"), change);
  }
}
