package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.processor.check.LawRules;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Statement;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.model.Wording;
import dev.opdef.processor.report.Mistake;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Reads the traits of an op, those that other traits carry included. */
final class TraitReader {
  private static final Map<TraitModel.Check, ClassName> CHECKS =
      Map.of(
          TraitModel.Check.STRUCTURE, Ir.STRUCTURE_RULE,
          TraitModel.Check.PREDICATE, ClassName.get(Predicate.class),
          TraitModel.Check.RULE, Ir.TRAIT_RULE,
          TraitModel.Check.REGIONS, Ir.REGION_RULE);

  private final Mirrors mirrors;
  private final RuleReader rules;
  private final Phrases phrases;

  TraitReader(Mirrors mirrors, ConstraintReader constraints) {
    this.mirrors = mirrors;
    rules = constraints.rules();
    phrases = constraints.phrases();
  }

  /** Returns the annotations on a type, each followed by those that it carries, at any depth. */
  static List<Applied> expanded(Element type) {
    List<Applied> all = new ArrayList<>();
    Applied.on(type).forEach(applied -> expand(applied, new HashSet<>(), all));
    return all;
  }

  private static void expand(Applied applied, Set<TypeElement> open, List<Applied> all) {
    if (open.add(applied.type())) {
      all.add(applied);
      applied.carried().forEach(meta -> expand(meta, open, all));
      open.remove(applied.type());
    }
  }

  List<TraitModel> read(Hierarchy hierarchy, List<MemberModel> members) {
    Map<List<Object>, TraitModel> distinct = new LinkedHashMap<>();
    for (TypeElement type : hierarchy.types()) {
      // What is true of one op need not be of another that borrows its members.
      boolean isOtherOp =
          !type.equals(hierarchy.subject()) && Applied.find(type, Op.class).isPresent();
      for (Applied applied : expanded(type)) {
        if (isOtherOp && LawRules.LAWS.stream().anyMatch(applied::is)) {
          continue;
        }
        read(applied, members)
            .ifPresent(
                trait ->
                    distinct.putIfAbsent(
                        List.of(trait.annotation(), trait.description(), trait.rule()), trait));
      }
    }
    return List.copyOf(distinct.values());
  }

  /** Reads the traits that a type, an attribute or a case can have: those with a table. */
  List<TraitModel> readTabled(List<? extends Element> bearers) {
    return bearers.stream()
        .flatMap(bearer -> expanded(bearer).stream())
        .filter(applied -> !tableOf(applied).isEmpty())
        .flatMap(applied -> read(applied, List.of()).stream())
        .toList();
  }

  private static String tableOf(Applied applied) {
    return Applied.find(applied.type(), Trait.class).map(trait -> trait.string("table")).orElse("");
  }

  private Map<String, Wording> row(Applied applied) {
    Applied usual = Applied.withDefaults(applied.type(), applied.place());
    boolean showsDefaults =
        Applied.find(applied.type(), Trait.class).orElseThrow().flag("showsDefaults");
    Map<String, Wording> row = new TreeMap<>();
    for (String element : applied.values().keySet()) {
      List<String> words = rules.words(applied, element);
      if (showsDefaults
          || !usual.values().containsKey(element)
          || !words.equals(rules.words(usual, element))) {
        row.put(element, phrases.cell(applied, element));
      }
    }
    return row;
  }

  private Map<String, Map<String, Wording>> rowsOfCases(Applied applied, String table) {
    Map<String, Map<String, Wording>> rows = new LinkedHashMap<>();
    for (String element : applied.values().keySet()) {
      for (AnnotationValue value : applied.list(element)) {
        if (value.getValue() instanceof VariableElement constant) {
          Map<String, Wording> row = new TreeMap<>();
          expanded(constant).stream()
              .filter(each -> tableOf(each).equals(table))
              .forEach(each -> row.putAll(row(each)));
          row.remove(element);
          rows.put(EnumReader.spelling(constant), row);
        }
      }
    }
    return rows;
  }

  private Optional<TraitModel> read(Applied applied, List<MemberModel> members) {
    List<Applied> carried = applied.carried();
    Optional<Applied> trait = Applied.last(carried, Trait.class);
    Optional<TypeElement> record = Applied.last(carried, ImplementedBy.class).map(rules::recordOf);
    if (trait.isEmpty()) {
      if (record.isPresent() || Applied.last(carried, Constraint.class).isPresent()) {
        mirrors.error(
            Mistake.MISPLACED_CONSTRAINT,
            applied.place(),
            applied.name() + " is not a @Trait; a constraint belongs on a member, or in @Where");
      }
      return Optional.empty();
    }
    Optional<Argument.NewRecord> rule = record.flatMap(type -> rules.read(applied, type, members));
    if (rule.isEmpty() && record.isPresent()) {
      return Optional.empty();
    }
    Map<String, List<String>> shown = new LinkedHashMap<>();
    record.stream()
        .flatMap(type -> type.getRecordComponents().stream())
        .map(component -> component.getSimpleName().toString())
        .forEach(element -> shown.put(element, rules.words(applied, element)));
    applied
        .values()
        .keySet()
        .forEach(element -> shown.computeIfAbsent(element, key -> rules.words(applied, key)));
    String table = trait.get().string("table");
    Set<TraitModel.Check> checks = record.map(type -> checks(type, applied)).orElse(Set.of());
    return Optional.of(
        new TraitModel(
            mirrors.publicName(applied.type(), applied.place()),
            rules.describe(trait.get().string("value"), applied),
            table,
            listing(applied, trait.get(), !checks.isEmpty(), members),
            Collections.unmodifiableMap(shown),
            table.isEmpty() ? Map.of() : row(applied),
            table.isEmpty() ? Map.of() : rowsOfCases(applied, table),
            rule,
            checks,
            applied.place()));
  }

  private TraitModel.Listing listing(
      Applied use, Applied trait, boolean checks, List<MemberModel> members) {
    String brief = TypeFunctions.ruleOf(use).orElse(trait.string("brief"));
    if (trait.flag("hidden") || onlyCarriesRows(use, trait) || !applies(trait, members)) {
      return new TraitModel.Hidden();
    } else if (!trait.string("table").isEmpty()) {
      return new TraitModel.Row(phrases.fill(brief, use, members));
    }
    Wording words = phrases.fill(brief.isEmpty() ? trait.string("value") : brief, use, members);
    if (!trait.string("heads").isEmpty()) {
      return new TraitModel.Heading(rules.describe(trait.string("heads"), use), words);
    }
    String section = trait.string("section");
    String usual = checks ? Statement.RULES : Statement.PROPERTIES;
    return new TraitModel.Item(section.isEmpty() ? usual : section, words);
  }

  private static boolean onlyCarriesRows(Applied use, Applied trait) {
    return (trait.string("table") + trait.string("brief") + trait.string("section")).isEmpty()
        && Applied.last(use.carried(), ImplementedBy.class).isEmpty()
        && use.carried().stream().anyMatch(each -> !tableOf(each).isEmpty());
  }

  private static boolean applies(Applied trait, List<MemberModel> members) {
    List<TypeElement> subjects = trait.list("about").stream().map(trait::typeElement).toList();
    return subjects.isEmpty()
        || subjects.stream()
            .anyMatch(subject -> members.stream().anyMatch(member -> isAbout(subject, member)));
  }

  private static boolean isAbout(TypeElement subject, MemberModel member) {
    ClassName name = ClassName.get(subject);
    if (member instanceof ValueModel value && !value.operand()) {
      return false;
    }
    return (member instanceof ValueModel operand && operand.typeClass().equals(name))
        || (member instanceof AttributeModel attribute && attribute.valueType().equals(name))
        || member.accessor().annotations().contains(name);
  }

  private Set<TraitModel.Check> checks(TypeElement record, Applied applied) {
    Set<TraitModel.Check> checks = EnumSet.noneOf(TraitModel.Check.class);
    CHECKS.forEach(
        (check, type) -> {
          if (mirrors.extendsClass(record.asType(), type)) {
            checks.add(check);
          }
        });
    if (checks.contains(TraitModel.Check.PREDICATE)
        && mirrors
            .inheritedArgument(record.asType(), ClassName.get(Predicate.class))
            .filter(tested -> Mirrors.is(tested, Ir.OPERATION))
            .isEmpty()) {
      mirrors.error(
          Mistake.BAD_RULE,
          applied.place(),
          record.getSimpleName() + " implements a trait, so it must test an Operation");
    }
    return checks;
  }
}
