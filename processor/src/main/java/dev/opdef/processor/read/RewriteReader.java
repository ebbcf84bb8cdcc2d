package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.RuleSetDef;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.Inexact;
import dev.opdef.ir.rewrite.RuleExample;
import dev.opdef.ir.rewrite.Tolerance;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.PatternModel;
import dev.opdef.processor.model.RewriteModel;
import dev.opdef.processor.model.RewriteModel.Answer;
import dev.opdef.processor.model.RewriteModel.Description;
import dev.opdef.processor.model.RuleGroup;
import dev.opdef.processor.read.OpShapes.OpShape;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the {@code @Rewrite} methods of an op, a family or a set. */
public final class RewriteReader {
  private static final Pattern SET_NAME = Pattern.compile("[a-z][a-z0-9]*([-.][a-z0-9]+)*");

  /** Compilers disagree on the order of the source, and readers do not expect it to matter. */
  private static final Comparator<RewriteModel> ORDER_OF_TRYING =
      Comparator.<RewriteModel, Boolean>comparing(rule -> !rule.onlyRemoves())
          .thenComparingInt(rule -> -rule.pattern().demands().size())
          .thenComparing(rule -> rule.answer() == Answer.REPLACES)
          .thenComparing(RewriteModel::method);

  private final Mirrors mirrors;
  private final OpShapes shapes;
  private final Function<String, Optional<ClassName>> comingBuilders;
  private final Map<String, TypeElement> sets = new HashMap<>();

  /**
   * Makes a reader for one round.
   *
   * @param comingBuilders gives, by its simple name, a builder that this round will write
   */
  public RewriteReader(Mirrors mirrors, Function<String, Optional<ClassName>> comingBuilders) {
    this.mirrors = mirrors;
    this.comingBuilders = comingBuilders;
    shapes = new OpShapes(mirrors);
  }

  /** Returns the {@code @Rewrite} methods that a type declares. */
  public static List<ExecutableElement> methodsOf(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> method.getAnnotation(Rewrite.class) != null)
        .toList();
  }

  /** Describes the rules of an op, and then those of its families, of this or another jar. */
  static List<Description> describe(Hierarchy hierarchy, Mirrors mirrors) {
    List<Description> all = new ArrayList<>();
    for (TypeElement type : hierarchy.types()) {
      if (type.equals(hierarchy.subject()) || Applied.find(type, Op.class).isEmpty()) {
        all.addAll(
            0,
            methodsOf(type).stream()
                .map(method -> describe(method, Families.docOf(method, mirrors)))
                .sorted(Comparator.comparing(Description::name))
                .toList());
      }
    }
    return List.copyOf(all);
  }

  private static Description describe(ExecutableElement method, String doc) {
    TypeElement owner = (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
    return new Description(
        owner.getSimpleName() + "." + method.getSimpleName(),
        owner.getQualifiedName() + "#" + method.getSimpleName(),
        doc,
        examplesOf(method).stream()
            .map(each -> new RuleExample(each.string("value"), each.string("becomes")))
            .toList(),
        Applied.find(method, Inexact.class)
            .map(
                bounds ->
                    new Tolerance(
                        bounds.integer("ulps"),
                        bounds.flag("signOfZero"),
                        bounds.flag("nonFinite")))
            .orElse(Tolerance.EXACT));
  }

  private static List<Applied> examplesOf(ExecutableElement method) {
    return Applied.on(method).stream().filter(each -> each.is(Example.class)).toList();
  }

  /** Reads a type's rules; nothing if it has none, or one has a mistake. */
  public Optional<RuleGroup> read(TypeElement type) {
    Optional<Applied> setDef = Applied.find(type, RuleSetDef.class);
    List<ExecutableElement> methods = methodsOf(type);
    if (methods.isEmpty() && setDef.isEmpty()) {
      return Optional.empty();
    }
    int mistakes = mirrors.reporter().count();
    mirrors.publicName(type, Place.of(type));
    Optional<RuleGroup.Named> set = setDef.map(applied -> named(type, applied, methods));
    List<RewriteModel> rules = new ArrayList<>();
    for (ExecutableElement method : methods) {
      try {
        RewriteModel rule = read(method, type, set.isPresent());
        requireDistinct(rule, rules, Place.of(method));
        rules.add(rule);
      } catch (BadRewrite mistake) {
        mistake.report(mirrors);
      }
    }
    rules.sort(ORDER_OF_TRYING);
    return mirrors.reporter().count() == mistakes
        ? Optional.of(new RuleGroup(type, set, List.copyOf(rules)))
        : Optional.empty();
  }

  private RuleGroup.Named named(TypeElement type, Applied applied, List<ExecutableElement> rules) {
    String name = applied.string("name");
    Declaration declaration = new Namespaces(mirrors).declaration(type, applied);
    TypeElement rival = sets.putIfAbsent(name, type);
    if (!SET_NAME.matcher(name).matches()) {
      mirrors.error(
          Mistake.BAD_NAME,
          applied.place("name"),
          "'" + name + "' cannot name a set; use small letters, digits and inner hyphens");
    } else if (rival != null) {
      mirrors.error(
          Mistake.DUPLICATE_NAME,
          applied.place("name"),
          "'" + name + "' is already the name of " + rival.getSimpleName());
    } else if (rules.isEmpty() || mirrors.extendsClass(type.asType(), Ir.OPERATION)) {
      mirrors.error(
          Mistake.BAD_DECLARATION,
          applied.place(),
          "@RuleSetDef belongs on a class that has static @Rewrite methods, and is no op or family");
    } else if (declaration.summary().isEmpty()) {
      reportNoSummary(type);
    }
    return new RuleGroup.Named(name, applied.flag("byDefault"), declaration);
  }

  private void reportNoSummary(Element element) {
    mirrors.error(
        Mistake.MISSING_SUMMARY,
        Place.of(element),
        element.getSimpleName()
            + " has no summary; add a /** comment */ whose first sentence says what it does");
  }

  private RewriteModel read(ExecutableElement method, TypeElement declarer, boolean inSet)
      throws BadRewrite {
    requireCallable(method, declarer, inSet);
    boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
    OpShape root = shapes.of(isStatic ? rootOf(method, declarer, inSet) : declarer);
    ClassName rootName = mirrors.publicName(root.type(), Place.of(method));
    PatternModel pattern = new PatternReader(mirrors, shapes, comingBuilders, root).read(method);
    Answer answer = answer(method, root);
    Description description = describe(method, mirrors.doc(method));
    if (DocScanner.summary(description.doc()).isEmpty()) {
      reportNoSummary(method);
    }
    checkExamples(method);
    Optional<Applied> inexact = Applied.find(method, Inexact.class);
    Tolerance tolerance = description.tolerance();
    if (inexact.isPresent() && (tolerance.ulps() < 0 || tolerance.equals(Tolerance.EXACT))) {
      throw new BadRewrite(
          inexact.get().place(), "@Inexact needs 'ulps' above 0, 'signOfZero' or 'nonFinite'");
    }
    TypeName[] wildcards = new TypeName[root.type().getTypeParameters().size()];
    Arrays.fill(wildcards, WildcardTypeName.subtypeOf(Object.class));
    return new RewriteModel(
        description,
        method.getSimpleName().toString(),
        isStatic,
        rootName,
        wildcards.length == 0 ? rootName : ParameterizedTypeName.get(rootName, wildcards),
        !root.isOp(),
        pattern,
        answer);
  }

  private void requireCallable(ExecutableElement method, TypeElement declarer, boolean inSet)
      throws BadRewrite {
    Place place = Place.of(method);
    boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
    if (!inSet
        && !(declarer.getKind().isInterface()
            && mirrors.extendsClass(declarer.asType(), Ir.OPERATION))) {
      throw new BadRewrite(
          place, "a rule stands in an op, a family, or a class with @RuleSetDef(name = \"...\")");
    } else if (!mirrors.isCallable(method) || !(isStatic || (method.isDefault() && !inSet))) {
      throw new BadRewrite(
          place,
          inSet
              ? "a rule of a set is public and static"
              : "a rule is a default or a static method");
    } else if (!method.getTypeParameters().isEmpty() || !method.getThrownTypes().isEmpty()) {
      throw new BadRewrite(place, "a rule has no type parameters, and no 'throws'");
    }
  }

  private TypeElement rootOf(ExecutableElement method, TypeElement declarer, boolean inSet)
      throws BadRewrite {
    VariableElement first = method.getParameters().stream().findFirst().orElse(null);
    if (first == null
        || Applied.find(first, From.class).isPresent()
        || !mirrors.extendsClass(Mirrors.resolved(first.asType(), method), Ir.OPERATION)
        || !(inSet || Mirrors.is(first.asType(), ClassName.get(declarer)))) {
      throw new BadRewrite(
          Place.of(first == null ? method : first),
          "a static rule first takes the op that it rewrites, without @From"
              + (inSet ? "" : ": a " + declarer.getSimpleName()));
    }
    return Mirrors.classOf(first.asType()).orElseThrow();
  }

  private Answer answer(ExecutableElement method, OpShape root) throws BadRewrite {
    TypeMirror returned = Mirrors.resolved(method.getReturnType(), method);
    if (returned.getKind() == TypeKind.VOID) {
      return Answer.EDITS;
    }
    Optional<TypeMirror> optional = Mirrors.argumentOf(returned, Optional.class);
    Replacements.ofRule(mirrors, shapes).check(optional.orElse(returned), root, method);
    return optional.isPresent() ? Answer.MAY_REPLACE : Answer.REPLACES;
  }

  private void checkExamples(ExecutableElement method) {
    List<Applied> examples = examplesOf(method);
    if (examples.isEmpty()) {
      mirrors.error(
          Mistake.BAD_EXAMPLE,
          Place.of(method),
          "a rule is tested on its example; add @Example(value = \"...\", becomes = \"...\")");
    }
    for (Applied example : examples) {
      ExampleReader.refuseOptions(example, mirrors);
      if (example.string("becomes").isBlank()) {
        mirrors.error(
            Mistake.BAD_EXAMPLE,
            example.place(),
            "say in 'becomes' what is left once the rule has fired, or \"// nothing\"");
      } else if (!example.strings("given").isEmpty() || !example.strings("gives").isEmpty()) {
        mirrors.error(
            Mistake.BAD_EXAMPLE,
            example.place(),
            "a rule is tested on values that are drawn for it; remove 'given' and 'gives'");
      }
    }
  }

  private static void requireDistinct(RewriteModel rule, List<RewriteModel> earlier, Place place)
      throws BadRewrite {
    for (RewriteModel other : earlier) {
      if (other.method().equals(rule.method())) {
        throw new BadRewrite(place, "there is already a rule '" + rule.method() + "'; rename one");
      }
      if (other.root().equals(rule.root())
          && other.answer() == Answer.REPLACES
          && rule.answer() == Answer.REPLACES
          && other.pattern().demands().equals(rule.pattern().demands())) {
        throw new BadRewrite(
            place,
            "'"
                + other.method()
                + "' has the same pattern, and neither declines; remove one of the two");
      }
    }
  }
}
