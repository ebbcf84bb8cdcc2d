package dev.opdef.core;

import dev.opdef.core.internal.example.ExampleText;
import dev.opdef.core.internal.example.PassExamples;
import dev.opdef.core.internal.example.RoundTrips;
import dev.opdef.core.internal.example.RuleSubjects;
import dev.opdef.core.internal.example.UpgradeCheck;
import dev.opdef.core.internal.example.WorkedCheck;
import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.pass.DeclaredPass;
import dev.opdef.ir.spi.RetiredForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs the {@code @Example}s of ops, types and attributes. Each must hold what it is an example of,
 * verify, and come back unchanged from the custom and the generic form. A worked one must also give
 * the results that it states. In a test:
 *
 * <pre>{@code
 * ExampleChecker.requireValid("toy");
 * }</pre>
 *
 * <p>An op's example may be just its line. The checker then puts it in a function, or in the
 * example of the op that it must stand in, and supplies the values that it does not define.
 *
 * <p>Each rewrite rule and law is tested with its op. It must fire, and keep the results: for all
 * values of up to 8 bits, and otherwise for extremes and seeded random ones.
 *
 * <p>A pass is run on its examples. It must succeed, and leave valid IR, as {@code becomes} states
 * it.
 */
public final class ExampleChecker {
  /**
   * An example that does not pass.
   *
   * @param name the op, type, attribute, rule or pass whose example it is, or the record of a
   *     retired form
   * @param example its text
   * @param message what is wrong, with the line at fault and a caret where that is known
   */
  public record Failure(String name, String example, String message) {}

  /**
   * The outcome of a check.
   *
   * @param checked the number of examples that were run
   * @param failures those that do not pass
   * @param withoutExample the names of the ops that have none
   * @param notEvaluated for each rule that fires but could not be evaluated, its name and the
   *     reason
   */
  public record Report(
      int checked, List<Failure> failures, List<String> withoutExample, List<String> notEvaluated) {
    /** Copies the lists. */
    public Report {
      failures = List.copyOf(failures);
      withoutExample = List.copyOf(withoutExample);
      notEvaluated = List.copyOf(notEvaluated);
    }

    /** Makes a report in which all rules were evaluated. */
    public Report(int checked, List<Failure> failures, List<String> withoutExample) {
      this(checked, failures, withoutExample, List.of());
    }
  }

  /** The check is given an example and its position. */
  private record Subject(String name, List<String> examples, ObjIntConsumer<ExampleText> check) {}

  /** A retired form, which is checked once however many of the selected ops have it. */
  private record Form(Class<?> javaType, Subject subject) {}

  private final RuleSubjects rules;
  private final PassExamples passes;
  private final List<Subject> subjects = new ArrayList<>();
  private final Map<String, List<Form>> formsByOp = new HashMap<>();
  private final Set<String> onlyOnRequest = new HashSet<>();
  private final Set<String> notWorked = new HashSet<>();

  private ExampleChecker(Context context, ClassLoader loader, List<ExampleCheck> further) {
    rules = new RuleSubjects(context, loader);
    passes = new PassExamples(context, loader);
    RoundTrips trips = new RoundTrips(context, further);
    for (OpDefinition op : context.ops()) {
      subjects.add(
          new Subject(
              op.name(),
              op.examples(),
              (text, index) -> {
                trips.checkOp(op, text);
                op.workedExample(index)
                    .ifPresent(numbers -> new WorkedCheck(context, text, numbers).check(op));
              }));
      formsByOp.put(
          op.name(),
          op.behavior().retiredForms().stream().map(form -> form(form, context, trips)).toList());
      if (Evaluator.hasMeaning(op)
          && IntStream.range(0, op.examples().size())
              .allMatch(i -> op.workedExample(i).isEmpty())) {
        notWorked.add(op.name());
      }
      if (context.lacksCompanion(op.dialect())) {
        onlyOnRequest.add(op.name());
      }
    }
    context.types().forEach(type -> add("!", type, trips));
    context.attributes().forEach(attribute -> add("#", attribute, trips));
  }

  private static Form form(RetiredForm form, Context context, RoundTrips trips) {
    return new Form(
        form.javaType(),
        new Subject(
            form.javaType().getSimpleName(),
            form.examples().stream().map(RetiredForm.Example::text).toList(),
            (text, index) -> UpgradeCheck.check(context, trips, form, index, text)));
  }

  private Subject subjectOf(DeclaredPass pass) {
    return new Subject(
        "--" + pass.name(),
        pass.examples().stream().map(DeclaredPass.Example::text).toList(),
        (text, index) -> passes.check(pass, pass.examples().get(index), text));
  }

  private void add(String sigil, ParameterizedDefinition<?> definition, RoundTrips trips) {
    String name = sigil + definition.dialect() + "." + definition.mnemonic();
    subjects.add(
        new Subject(
            name,
            definition.examples(),
            (text, index) -> trips.checkValue(sigil, definition, text)));
  }

  /** Returns a checker for the dialects of a context. */
  public static ExampleChecker of(Context context) {
    return withChecks(context, instances(ServiceLoader.load(ExampleCheck.class)));
  }

  /**
   * Returns a checker that also runs each {@link ExampleCheck} and rule set that a class loader
   * finds.
   */
  public static ExampleChecker of(Context context, ClassLoader loader) {
    return new ExampleChecker(
        context, loader, instances(ServiceLoader.load(ExampleCheck.class, loader)));
  }

  /** Returns a checker that runs the given checks, instead of those that are installed. */
  public static ExampleChecker withChecks(Context context, List<ExampleCheck> checks) {
    return new ExampleChecker(
        context, Thread.currentThread().getContextClassLoader(), List.copyOf(checks));
  }

  private static List<ExampleCheck> instances(ServiceLoader<ExampleCheck> services) {
    return services.stream().map(ServiceLoader.Provider::get).toList();
  }

  /**
   * Checks the examples of the installed dialects that {@code names} select, as {@link #check}
   * does.
   *
   * @throws AssertionError if one of them fails, or if there is none
   */
  public static void requireValid(String... names) {
    requirePassed(of(Context.withInstalledDialects()).check(List.of(names)));
  }

  /**
   * Does what {@link #requireValid} does, and demands a worked example of each op that has a
   * meaning.
   */
  public static void requireWorked(String... names) {
    ExampleChecker checker = of(Context.withInstalledDialects());
    requirePassed(checker.check(List.of(names)));
    List<String> missing = checker.withoutWorkedExample(List.of(names));
    if (!missing.isEmpty()) {
      throw new AssertionError("these ops have a meaning, and no example with 'gives': " + missing);
    }
  }

  private static void requirePassed(Report report) {
    if (report.checked() == 0) {
      throw new AssertionError("there is no example to check");
    }
    for (String rule : report.notEvaluated()) {
      System.getLogger(ExampleChecker.class.getName()).log(System.Logger.Level.WARNING, rule);
    }
    if (!report.failures().isEmpty()) {
      throw new AssertionError(
          report.failures().size()
              + " of "
              + report.checked()
              + " examples fail:\n"
              + report.failures().stream().map(Failure::message).collect(Collectors.joining()));
    }
  }

  /**
   * Checks examples.
   *
   * @param names full names, or what they start with up to a dot, such as a dialect's; or names of
   *     rules, rule sets or passes; none for all, but for the ops of the standard dialects once one
   *     of those is superseded
   * @throws IllegalArgumentException if one of them selects nothing
   */
  public Report check(List<String> names) {
    List<Subject> selected = select(names);
    return withRules(checkExamples(selected, names), selected, names);
  }

  /** Does what {@link #check} does, but for the tests of rules, which take most of its time. */
  public Report checkWithoutRules(List<String> names) {
    return checkExamples(select(names), names);
  }

  private Report checkExamples(List<Subject> selected, List<String> names) {
    int checked = 0;
    List<Failure> failures = new ArrayList<>();
    List<String> withoutExample = new ArrayList<>();
    Set<Class<?>> formsSeen = new HashSet<>();
    for (Subject subject : selected) {
      checked += subject.examples().size();
      run(subject, failures);
      for (Form form : formsByOp.getOrDefault(subject.name(), List.of())) {
        if (formsSeen.add(form.javaType())) {
          checked += form.subject().examples().size();
          run(form.subject(), failures);
        }
      }
      if (subject.examples().isEmpty() && bare(subject.name()).equals(subject.name())) {
        withoutExample.add(subject.name());
      }
    }
    for (DeclaredPass pass : passes.select(names)) {
      checked += pass.examples().size();
      run(subjectOf(pass), failures);
    }
    return new Report(checked, failures, withoutExample);
  }

  private Report withRules(Report rest, List<Subject> selected, List<String> names) {
    int checked = rest.checked();
    List<Failure> failures = new ArrayList<>(rest.failures());
    List<String> notEvaluated = new ArrayList<>();
    Set<String> ops = selected.stream().map(Subject::name).collect(Collectors.toSet());
    for (RuleSubjects.Test test : rules.select(names, ops)) {
      checked++;
      try {
        test.check()
            .get()
            .ifPresent(
                why -> notEvaluated.add(test.example().label() + " was not evaluated: " + why));
      } catch (RuntimeException fault) {
        failures.add(
            new Failure(test.rule(), test.example().text(), test.example().explain(fault)));
      }
    }
    return new Report(checked, failures, rest.withoutExample(), notEvaluated);
  }

  /** Returns which of the ops that {@link #check} selects have a meaning and no worked example. */
  public List<String> withoutWorkedExample(List<String> names) {
    return select(names).stream().map(Subject::name).filter(notWorked::contains).toList();
  }

  private List<Subject> select(List<String> names) {
    List<String> others = Stream.concat(rules.names().stream(), passes.names().stream()).toList();
    names.forEach(name -> requireKnown(name, others));
    return subjects.stream()
        .filter(
            subject ->
                names.isEmpty()
                    ? !onlyOnRequest.contains(subject.name())
                    : names.stream().anyMatch(name -> selects(name, subject)))
        .toList();
  }

  private static void run(Subject subject, List<Failure> failures) {
    for (int i = 0; i < subject.examples().size(); i++) {
      ExampleText text = ExampleText.of(subject.name(), subject.examples(), i);
      try {
        subject.check().accept(text, i);
      } catch (RuntimeException fault) {
        failures.add(new Failure(subject.name(), text.text(), text.explain(fault)));
      }
    }
  }

  private void requireKnown(String name, List<String> others) {
    if (subjects.stream().noneMatch(subject -> selects(name, subject)) && !others.contains(name)) {
      List<String> known =
          subjects.stream()
              .map(Subject::name)
              .flatMap(
                  each -> Stream.of(each, bare(each).substring(0, bare(each).lastIndexOf('.'))))
              .distinct()
              .toList();
      throw new IllegalArgumentException(
          "no dialect, op, type, attribute, rule or pass is named '"
              + name
              + "'"
              + Suggestions.didYouMean(
                  name, Stream.concat(known.stream(), others.stream()).toList()));
    }
  }

  private static boolean selects(String name, Subject subject) {
    return subject.name().equals(name) || (bare(subject.name()) + ".").startsWith(name + ".");
  }

  private static String bare(String name) {
    return name.replaceFirst("^[!#]", "");
  }
}
