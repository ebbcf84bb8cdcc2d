package dev.opdef.processor.format;

import dev.opdef.dsl.internal.Spelling;
import dev.opdef.processor.format.FormatElement.AttrDict;
import dev.opdef.processor.format.FormatElement.Clause;
import dev.opdef.processor.format.FormatElement.Custom;
import dev.opdef.processor.format.FormatElement.Every;
import dev.opdef.processor.format.FormatElement.FunctionalType;
import dev.opdef.processor.format.FormatElement.Literal;
import dev.opdef.processor.format.FormatElement.Oilist;
import dev.opdef.processor.format.FormatElement.OptionalGroup;
import dev.opdef.processor.format.FormatElement.ParameterList;
import dev.opdef.processor.format.FormatElement.PropDict;
import dev.opdef.processor.format.FormatElement.Ref;
import dev.opdef.processor.format.FormatElement.SharedType;
import dev.opdef.processor.format.FormatElement.Text;
import dev.opdef.processor.format.FormatElement.TypeOf;
import dev.opdef.processor.format.FormatElement.Variable;
import dev.opdef.processor.format.FormatElement.Whitespace;
import dev.opdef.processor.format.FormatScanner.SyntaxError;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.ScalarTypes;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads a format into its tree. It goes on after an unknown name, and stops at broken syntax. */
public final class FormatReader {
  private static final int MAX_DEPTH = 32;
  private static final int MAX_OPTIONAL_PARTS = 1000;
  private static final Pattern KEYWORD = Pattern.compile("[A-Za-z_][A-Za-z0-9_$.]*");
  private static final List<String> PUNCTUATION =
      List.of(
          ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "->", "?", "+", "-", "*", "|",
          "...");
  private static final List<String> OP_DIRECTIVES =
      List.of(
          "attr-dict",
          "attr-dict-with-keyword",
          "custom",
          "functional-type",
          "oilist",
          "operands",
          "prop-dict",
          "qualified",
          "regions",
          "shared-type",
          "successors",
          "type");
  private static final List<String> PARAMETER_DIRECTIVES =
      List.of("custom", "params", "qualified", "struct");

  private final FormatSource source;
  private final FormatScanner in;
  private final List<? extends MemberModel> members;
  private final List<String> directives;
  private final CustomDirectives customs;
  private final Reporter reporter;
  private int depth;
  private int optionalParts;

  /** Makes a reader for the format of an op or, unless {@code ofOp}, of a type or attribute. */
  public FormatReader(
      FormatSource source,
      boolean ofOp,
      List<? extends MemberModel> members,
      CustomDirectives customs,
      Reporter reporter) {
    this.source = source;
    this.in = new FormatScanner(source.text());
    this.members = members;
    this.directives = ofOp ? OP_DIRECTIVES : PARAMETER_DIRECTIVES;
    this.customs = customs;
    this.reporter = reporter;
  }

  /** Returns the format's elements, or nothing if it has a mistake. */
  public Optional<List<FormatElement>> parse() {
    int mistakes = reporter.count();
    List<FormatElement> elements = new ArrayList<>();
    try {
      while (!in.atEnd()) {
        elements.add(element(false));
      }
    } catch (SyntaxError e) {
      source.report(reporter, Mistake.FORMAT_SYNTAX, e.offset, String.valueOf(e.getMessage()));
    }
    if (optionalParts > MAX_OPTIONAL_PARTS) {
      reporter.error(
          Mistake.TOO_LARGE,
          source.place(),
          String.format(
              "this format has %s optional groups and clauses, and the limit is %s; leave some attributes to attr-dict",
              optionalParts, MAX_OPTIONAL_PARTS));
    }
    return reporter.count() == mistakes ? Optional.of(List.copyOf(elements)) : Optional.empty();
  }

  private FormatElement element(boolean guard) {
    if (++depth > MAX_DEPTH) {
      throw in.error("the format is nested more than " + MAX_DEPTH + " deep");
    }
    if (in.at('^')) {
      throw in.error("an anchor belongs inside an optional group: (... $member^ ...)?");
    }
    FormatElement element =
        in.at('`') ? literal() : in.at('$') ? variable() : in.at('(') ? group() : directive(guard);
    depth--;
    return element;
  }

  private FormatElement literal() {
    int offset = in.offset();
    String text = in.quoted('`');
    if (text.isEmpty() || text.equals(" ") || text.equals("\\n") || text.equals("\n")) {
      return new Whitespace(offset, text.equals("\\n") ? "\n" : text);
    }
    if (!KEYWORD.matcher(text).matches() && !PUNCTUATION.contains(text)) {
      throw new SyntaxError(
          offset, "a literal is one keyword or one of " + String.join(" ", PUNCTUATION));
    }
    return new Literal(offset, text);
  }

  private FormatElement variable() {
    int offset = in.offset();
    Optional<MemberModel> member = member();
    if (member.orElse(null) instanceof ValueModel value && !value.operand()) {
      return wrongKind(
          offset, "a result has no text of its own; write type($" + value.name() + ")");
    }
    return member.isPresent() ? new Variable(offset, member.get(), false) : placeholder(offset);
  }

  private Optional<MemberModel> member() {
    int offset = in.offset();
    in.expect('$');
    String name = in.word("a member's name");
    for (MemberModel member : members) {
      if (member.name().equals(name)) {
        return Optional.of(member);
      }
    }
    String advice = Reporter.advice(name, members.stream().map(MemberModel::name).toList());
    source.report(
        reporter, Mistake.UNKNOWN_MEMBER, offset, "there is no member '" + name + "'" + advice);
    return Optional.empty();
  }

  private FormatElement wrongKind(int offset, String message) {
    source.report(reporter, Mistake.WRONG_MEMBER_KIND, offset, message);
    return placeholder(offset);
  }

  /** Stands for an element that has been reported, in a tree that is then thrown away. */
  private static TypeOf placeholder(int offset) {
    return new TypeOf(offset, List.of(), true, true, false);
  }

  private FormatElement group() {
    int offset = in.offset();
    optionalParts++;
    List<FormatElement> anchors = new ArrayList<>();
    List<FormatElement> then = branch(anchors, true);
    List<FormatElement> otherwise = in.accept(':') ? branch(anchors, false) : List.of();
    if (!in.accept('?')) {
      throw in.error("expected '?' after an optional group; a literal parenthesis is written `(`");
    }
    if (anchors.size() != 1) {
      int at = anchors.isEmpty() ? offset : anchors.get(1).offset();
      String message =
          "an optional group needs exactly one anchor: put ^ after the member that decides it";
      source.report(reporter, Mistake.FORMAT_GROUP, at, message);
      return placeholder(offset);
    }
    return new OptionalGroup(offset, then, otherwise, anchors.get(0));
  }

  private List<FormatElement> branch(List<FormatElement> anchors, boolean first) {
    in.expect('(');
    List<FormatElement> elements = new ArrayList<>();
    do {
      FormatElement element =
          element(first && elements.stream().allMatch(Whitespace.class::isInstance));
      elements.add(element);
      if (in.accept('^')) {
        anchors.add(element);
      }
    } while (!in.at(')') && !in.atEnd());
    in.expect(')');
    return List.copyOf(elements);
  }

  private FormatElement directive(boolean guard) {
    int offset = in.offset();
    String name =
        in.word("a literal in backticks such as `,`, a $member, a directive or an optional group");
    if (name.equals("results") && directives.contains("type")) {
      throw new SyntaxError(offset, "results have no text of their own; write type(results)");
    }
    if (name.equals("ref")) {
      throw new SyntaxError(offset, "ref(...) can only be an argument of a custom directive");
    }
    if (!directives.contains(name)) {
      String advice =
          Spelling.nearest(name, directives)
              .map(nearest -> "did you mean '" + nearest + "'?")
              .orElse("a keyword is written `" + name + "`, and a member $" + name);
      throw new SyntaxError(offset, "there is no directive '" + name + "' here; " + advice);
    }
    return switch (name) {
      case "attr-dict" -> new AttrDict(offset, false);
      case "attr-dict-with-keyword" -> new AttrDict(offset, true);
      case "prop-dict" -> new PropDict(offset);
      case "operands" -> new Every(offset, Every.Sort.OPERANDS, List.copyOf(values(true)));
      case "regions" -> new Every(offset, Every.Sort.REGIONS, List.copyOf(all(RegionModel.class)));
      case "successors" ->
          new Every(offset, Every.Sort.SUCCESSORS, List.copyOf(all(SuccessorModel.class)));
      case "type" -> parenthesized(() -> typeOf(offset));
      case "functional-type" -> parenthesized(() -> functionalType(offset));
      case "qualified" -> parenthesized(this::qualified);
      case "oilist" -> parenthesized(() -> oilist(offset));
      case "shared-type" -> parenthesized(() -> sharedType(offset));
      case "params" -> new ParameterList(offset, false, all(ParameterModel.class));
      case "struct" -> parenthesized(() -> struct(offset));
      default -> custom(offset, guard);
    };
  }

  private <T> T parenthesized(Supplier<T> inner) {
    in.expect('(');
    T value = inner.get();
    in.expect(')');
    return value;
  }

  private <M extends MemberModel> List<M> all(Class<M> sort) {
    return members.stream().filter(sort::isInstance).map(sort::cast).toList();
  }

  private List<ValueModel> values(boolean operands) {
    return all(ValueModel.class).stream().filter(value -> value.operand() == operands).toList();
  }

  private TypeOf typeOf(int offset) {
    int start = in.offset();
    if (!in.at('$')) {
      String word = in.word("a $member, 'operands' or 'results'");
      if (!word.equals("operands") && !word.equals("results")) {
        throw new SyntaxError(start, "expected a $member, 'operands' or 'results'");
      }
      boolean operands = word.equals("operands");
      return new TypeOf(offset, values(operands), true, operands, false);
    }
    Optional<MemberModel> member = member();
    if (member.orElse(null) instanceof ValueModel value) {
      return new TypeOf(offset, List.of(value), false, value.operand(), false);
    }
    member.ifPresent(
        other ->
            wrongKind(
                start,
                "only an operand or a result has a type here, not the "
                    + other.sort()
                    + " '"
                    + other.name()
                    + "'"));
    return placeholder(offset);
  }

  private FormatElement functionalType(int offset) {
    TypeOf inputs = typeOf(in.offset());
    in.expect(',');
    return new FunctionalType(offset, inputs, typeOf(in.offset()));
  }

  private FormatElement qualified() {
    FormatElement inner = element(false);
    if (inner instanceof TypeOf type) {
      return new TypeOf(type.offset(), type.members(), type.every(), type.operands(), true);
    }
    if (inner instanceof Variable variable
        && variable.member() instanceof AttributeModel attribute
        && attribute.property().isPresent()) {
      return wrongKind(inner.offset(), "a property has only one spelling; drop qualified(...)");
    }
    if (inner instanceof Variable variable
        && (variable.member() instanceof AttributeModel
            || variable.member() instanceof ParameterModel)) {
      return new Variable(variable.offset(), variable.member(), true);
    }
    return wrongKind(inner.offset(), "qualified(...) takes an attribute, a parameter or type(...)");
  }

  private FormatElement oilist(int offset) {
    List<Clause> clauses = new ArrayList<>();
    do {
      int start = in.offset();
      if (!in.at('`') || !(literal() instanceof Literal keyword)) {
        throw new SyntaxError(start, "each clause of an oilist starts with a `keyword`");
      }
      List<FormatElement> elements = new ArrayList<>();
      while (!in.at('|') && !in.at(')') && !in.atEnd()) {
        elements.add(element(false));
      }
      optionalParts++;
      clauses.add(new Clause(start, keyword, List.copyOf(elements)));
    } while (in.accept('|'));
    return new Oilist(offset, List.copyOf(clauses));
  }

  private FormatElement sharedType(int offset) {
    optionalParts++;
    FormatElement shared = typeToShare();
    List<SharedType.Other> others = new ArrayList<>();
    do {
      int start = in.offset();
      if (!in.at('`') || !(literal() instanceof Literal literal)) {
        throw new SyntaxError(
            start, "expected a literal and then the type that it announces: `->` type($result)");
      }
      others.add(new SharedType.Other(literal, oneType()));
    } while (!in.at(')') && !in.atEnd());
    return new SharedType(offset, shared, List.copyOf(others));
  }

  private FormatElement typeToShare() {
    int offset = in.offset();
    if (in.at('"')) {
      String type = in.quoted('"');
      return ScalarTypes.classOf(type).isPresent()
          ? new Text(offset, type)
          : wrongKind(offset, "'" + type + "' is no scalar type, such as i32 or index");
    }
    return atRef() ? ref(this::oneType) : oneType();
  }

  /** Reads the type of a member that always has exactly one, which is then written in full. */
  private TypeOf oneType() {
    int offset = in.offset();
    int mistakes = reporter.count();
    if (element(false) instanceof TypeOf type && type.single().isPresent()) {
      return new TypeOf(type.offset(), type.members(), false, type.operands(), true);
    }
    if (reporter.count() == mistakes) {
      wrongKind(offset, "expected type($x), of an operand or result that is always one value");
    }
    return placeholder(offset);
  }

  private boolean atRef() {
    return source.text().startsWith("ref(", in.offset());
  }

  private Ref ref(Supplier<FormatElement> target) {
    int offset = in.offset();
    in.word("ref");
    return new Ref(offset, parenthesized(target));
  }

  private FormatElement struct(int offset) {
    List<ParameterModel> parameters = new ArrayList<>();
    do {
      FormatElement element = element(false);
      if (element instanceof ParameterList list && !list.named()) {
        parameters.addAll(list.parameters());
      } else if (element instanceof Variable variable
          && variable.member() instanceof ParameterModel one) {
        parameters.add(one);
      } else if (!element.equals(placeholder(element.offset()))) {
        throw new SyntaxError(element.offset(), "struct(...) takes parameters, or 'params'");
      }
    } while (in.accept(','));
    return new ParameterList(offset, true, List.copyOf(parameters));
  }

  private FormatElement custom(int offset, boolean guard) {
    in.expect('<');
    String name = in.word("the directive's name");
    in.expect('>');
    int mistakes = reporter.count();
    List<FormatElement> arguments = parenthesized(this::customArguments);
    Optional<CustomDirectives.Directive> directive =
        reporter.count() == mistakes
            ? customs.find(offset, name, arguments, guard)
            : Optional.empty();
    return directive.isPresent()
        ? new Custom(offset, name, arguments, directive.get())
        : placeholder(offset);
  }

  private List<FormatElement> customArguments() {
    List<FormatElement> arguments = new ArrayList<>();
    if (!in.at(')')) {
      do {
        int offset = in.offset();
        if (in.at('"')) {
          arguments.add(new Text(offset, in.quoted('"')));
        } else if (atRef()) {
          arguments.add(ref(this::customArgument));
        } else {
          arguments.add(customArgument());
        }
      } while (in.accept(','));
    }
    return List.copyOf(arguments);
  }

  private FormatElement customArgument() {
    FormatElement argument = element(false);
    if (argument instanceof Variable
        || argument instanceof TypeOf
        || argument instanceof AttrDict
        || argument instanceof PropDict
        || (argument instanceof Every every && every.sort() == Every.Sort.OPERANDS)) {
      return argument;
    }
    throw new SyntaxError(
        argument.offset(),
        "a custom directive takes members, operands, type(...), attr-dict, prop-dict, ref(...) and strings");
  }
}
