package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.Called;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Finds the reference's words for constraints, traits and their values. */
final class Phrases {
  /** A description that is longer does not suit a table's row. */
  private static final int LONGEST_IN_PLACE = 60;

  private final Mirrors mirrors;
  private final Namespaces namespaces;
  private final ConstraintReader constraints;

  Phrases(Mirrors mirrors, Namespaces namespaces, ConstraintReader constraints) {
    this.mirrors = mirrors;
    this.namespaces = namespaces;
    this.constraints = constraints;
  }

  /** Fills the placeholders of a template with the words for one use's values. */
  Wording fill(String template, Applied use, List<MemberModel> members) {
    return fill(template, use, UnaryOperator.identity(), valuesOf(use, members));
  }

  private BiFunction<String, String, Wording> valuesOf(Applied use, List<MemberModel> members) {
    return (element, separator) -> {
      List<Wording> values =
          use.list(element).stream().map(each -> value(use, each, members)).toList();
      return separator.equals(" or ") || separator.equals(" and ")
          ? Wording.series(separator, values)
          : Wording.joined(separator, values);
    };
  }

  /**
   * Fills a template.
   *
   * @param own what becomes of the template's own words
   * @param values gives the words for an element, with some separator between its values
   */
  private static Wording fill(
      String template,
      Applied use,
      UnaryOperator<Wording> own,
      BiFunction<String, String, Wording> values) {
    String text = template.strip();
    String[] runs = text.split("`", -1);
    List<Wording> parts = new ArrayList<>();
    for (int i = 0; i < runs.length; i++) {
      if (runs.length % 2 == 0) {
        return filled(text, use, own, values);
      }
      parts.add(
          i % 2 == 0
              ? filled(runs[i], use, own, values)
              : own.apply(
                  Wording.code(filled(runs[i], use, UnaryOperator.identity(), values).text())));
    }
    return Wording.joined("", parts);
  }

  private static Wording filled(
      String run,
      Applied use,
      UnaryOperator<Wording> own,
      BiFunction<String, String, Wording> values) {
    List<Wording> parts = new ArrayList<>();
    Matcher found = RuleReader.PLACEHOLDER.matcher(run);
    int done = 0;
    while (found.find()) {
      if (use.values().containsKey(found.group(1))) {
        parts.add(own.apply(Wording.words(run.substring(done, found.start()))));
        parts.add(values.apply(found.group(1), found.group(2) == null ? ", " : found.group(2)));
        done = found.end();
      }
    }
    parts.add(own.apply(Wording.words(run.substring(done))));
    return Wording.joined("", parts);
  }

  /** Returns one element's values as a table shows them. A flag that is off stays blank. */
  Wording cell(Applied use, String element) {
    List<Wording> values = new ArrayList<>();
    for (AnnotationValue each : use.list(element)) {
      if (each.getValue() instanceof Boolean flag) {
        values.add(Wording.words(flag ? "yes" : ""));
      } else if (each.getValue() instanceof Number || isOneWord(each.getValue())) {
        values.add(Wording.code(each.getValue().toString()));
      } else {
        values.add(value(use, each, List.of()));
      }
    }
    return Wording.joined(", ", values);
  }

  private static boolean isOneWord(Object value) {
    return value instanceof String text && text.matches("[^\\s`]+");
  }

  private Wording value(Applied use, AnnotationValue value, List<MemberModel> members) {
    Object raw = use.as(value, Object.class);
    if (raw instanceof VariableElement constant) {
      return Applied.find(constant, Called.class)
          .map(called -> Wording.marked(called.string("value")))
          .orElseGet(() -> Wording.code(EnumReader.spelling(constant)));
    } else if (raw instanceof AnnotationMirror mirror) {
      return nested(Applied.of(mirror, use.place(value)), members);
    } else if (!(raw instanceof TypeMirror)) {
      return members.stream().anyMatch(member -> member.name().equals(raw))
          ? Wording.code(raw.toString())
          : Wording.marked(raw.toString());
    }
    TypeElement type = use.typeElement(value);
    if (mirrors.extendsClass(type.asType(), Ir.OPERATION)) {
      Argument.OpRef op = namespaces.opRef(type, use.place(value));
      return Wording.code(op.name()).linkedTo(op.type());
    }
    return constraints.isConstraint(type, use.place(value))
        ? constraints.ofClass(type, use.place(value)).model().wording()
        : Applied.find(type, Constraint.class)
            .map(described -> ofClass(type))
            .orElse(Wording.words(type.getSimpleName().toString()));
  }

  private Wording nested(Applied use, List<MemberModel> members) {
    return Applied.last(use.carried(), Constraint.class)
        .map(described -> ofConstraint(use, described))
        .orElseGet(
            () ->
                Wording.joined(
                    " ",
                    use.values().keySet().stream()
                        .map(element -> valuesOf(use, members).apply(element, " "))
                        .toList()));
  }

  /**
   * Returns the words for a constraint annotation that describes itself.
   *
   * @param parts the words of the constraints that it carries
   */
  Wording ofConstraint(Applied use, Applied described, ConditionModel condition, Wording parts) {
    boolean saysNoMore = described.string("brief").isEmpty() && described.string("means").isEmpty();
    if (saysNoMore && described.string("value").isBlank()) {
      return parts;
    }
    if (!saysNoMore || !listsTypes(condition) || parts.text().length() > LONGEST_IN_PLACE) {
      return ofConstraint(use, described);
    }
    return docOf(use.type()).isEmpty()
        ? parts
        : Wording.joined(
            "",
            List.of(ofConstraint(use, described), Wording.words(" ("), parts, Wording.words(")")));
  }

  /** Returns what a constraint's Javadoc adds to its description. A class file has none. */
  private String docOf(TypeElement type) {
    if (type.getKind() != ElementKind.ANNOTATION_TYPE || !mirrors.inSource().test(type)) {
      return "";
    }
    String doc = DocScanner.description(mirrors.doc(type));
    boolean repeats =
        doc.startsWith("Accepts ") && DocScanner.scanSummary(doc).equals(DocScanner.scan(doc));
    return repeats ? "" : doc;
  }

  private static boolean listsTypes(ConditionModel condition) {
    return condition instanceof ConditionModel.AnyOf any
        ? any.options().stream().allMatch(Phrases::listsTypes)
        : condition instanceof ConditionModel.Exactly;
  }

  private Wording ofConstraint(Applied use, Applied described) {
    String description = described.string("value");
    String name = described.string("brief");
    String means = described.string("means");
    if (name.isEmpty()) {
      boolean isLong =
          description.length() > LONGEST_IN_PLACE
              && use.values().isEmpty()
              && !described.flag("refines");
      name =
          isLong
              ? Names.snake(use.type().getSimpleName().toString()).replace('_', ' ')
              : description;
      means = isLong && means.isEmpty() ? description : means;
    }
    String doc = docOf(use.type());
    if (means.isEmpty() && doc.isEmpty()) {
      return fill(name, use, List.of());
    }
    ClassName type = ClassName.get(use.type());
    Wording.Term term =
        new Wording.Term(type, inGeneral(name, use).text(), inGeneral(means, use), doc);
    return fill(name, use, List.of()).text().equals(term.name())
        ? Wording.words(term.name()).linkedTo(type).using(term)
        : fill(name, use, words -> words.linkedTo(type), valuesOf(use, List.of())).using(term);
  }

  /** Returns a template with a variable for each placeholder. */
  private static Wording inGeneral(String template, Applied use) {
    return fill(
        template,
        use,
        UnaryOperator.identity(),
        (element, separator) ->
            Wording.code(element.equals("value") ? "X" : Names.constant(element)));
  }

  /** Returns the words for the instances of a class. One that is declared goes by its name. */
  Wording ofClass(TypeElement type) {
    Optional<Applied> described = Applied.find(type, Constraint.class);
    if (described
        .filter(each -> !(each.string("brief") + each.string("means")).isEmpty())
        .isPresent()) {
      Wording words =
          ofConstraint(Applied.withDefaults(type, described.get().place()), described.get());
      return words.linkedTo(ClassName.get(type));
    }
    return namespaces
        .declaredName(type)
        .map(Wording::code)
        .orElseGet(() -> Wording.words(ConstraintReader.noun(type)))
        .linkedTo(ClassName.get(type));
  }
}
