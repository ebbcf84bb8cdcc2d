package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.format.FormatElement;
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
import dev.opdef.processor.format.FormatElement.SharedType;
import dev.opdef.processor.format.FormatElement.TypeOf;
import dev.opdef.processor.format.FormatElement.Variable;
import dev.opdef.processor.format.FormatElement.Whitespace;
import dev.opdef.processor.format.Spacing;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lays a format out as a row of {@link Piece}s, step for step as its printer and parser go. */
final class Pieces {
  private static final Spelled OPERAND = Spelled.of("%", "%value");
  private static final Spelled REGION = Spelled.of("\\{", "{\u2026}");
  private static final Spelled SUCCESSOR = Spelled.of("\\^", "^block");
  private static final String END_OF_OP = "\n}";
  private static final Look OPEN_END =
      new Look(
          Pattern.compile(" *\n}"),
          "an unfinished list, which the next op would continue",
          "end the format with something else");
  private static final Look NEXT_OP =
      Look.afterSpace(
          "%\\w+(\\s*,\\s*%\\w+)*\\s*=|\"\\w*\"\\s*\\(|\\^\\w+\\s*:",
          "the start of the next op or block", "break the line elsewhere");

  private static final Look NEXT_PAIR =
      Look.afterSpace(
          "=", "part of another pair of the struct", "put something else after the struct");

  private final boolean ofOp;
  private final Spellings spellings;
  private final int lastChoice;
  private final Spacing spacing = new Spacing();
  private final List<Piece> pieces = new ArrayList<>();

  private Pieces(
      List<FormatElement> format, boolean ofOp, Function<ClassName, WholeForm> wholeForms) {
    this.ofOp = ofOp;
    spellings = new Spellings(format, wholeForms);
    lastChoice =
        FormatElement.all(format, FormatElement.class).stream()
            .filter(Pieces::couldTakeNextOp)
            .mapToInt(FormatElement::offset)
            .max()
            .orElse(0);
  }

  static List<Piece> of(
      SyntaxModel.Formatted format, boolean ofOp, Function<ClassName, WholeForm> wholeForms) {
    Pieces row = new Pieces(format.elements(), ofOp, wholeForms);
    format.elements().forEach(element -> row.add(element, Presence.ALWAYS));
    if (ofOp) {
      row.text(format.source().end(), Presence.ALWAYS.with("a location", true), " loc(unknown)");
      row.text(format.source().end(), Presence.ALWAYS, END_OF_OP);
    } else if (!format.source().text().strip().endsWith("`>`")) {
      // Such a body is written in brackets of its own: !dialect<name body>.
      row.text(format.source().end(), Presence.ALWAYS, ">");
    }
    return List.copyOf(row.pieces);
  }

  /** Returns the name of what decides whether {@code element} has anything to print. */
  static String decider(FormatElement element) {
    return element.allMembers().stream()
        .map(member -> "'" + member.name() + "'")
        .collect(Collectors.joining(" or "));
  }

  private void add(FormatElement element, Presence when) {
    int offset = element.offset();
    if (element instanceof Literal literal) {
      addLiteral(literal, when);
    } else if (element instanceof Whitespace space) {
      spacing.whitespace(space.text());
      if (!space.text().equals("\n")) {
        text(offset, when, space.text());
      } else if (ofOp) {
        pieces.add(new Piece(offset, when, List.of(new Piece.Sample("\n", List.of(NEXT_OP)))));
      }
    } else if (element instanceof AttrDict dictionary) {
      String opening = dictionary.withKeyword() ? "attributes" : "{";
      addDictionary(
          offset,
          when,
          "attr-dict",
          opening,
          dictionary.withKeyword() ? "attributes {extra}" : "{extra}");
    } else if (element instanceof PropDict) {
      addDictionary(offset, when, "prop-dict", "<", "<{property = 1}>");
    } else if (element instanceof OptionalGroup group) {
      addGroup(group, when);
    } else if (element instanceof Oilist oilist) {
      addOilist(oilist, when);
    } else if (element instanceof SharedType shared) {
      addSharedType(shared, when);
    } else if (element instanceof ParameterList list) {
      text(offset, when, spacing.beforeValue(list));
      if (list.named()) {
        addStruct(list, when);
      } else {
        addInOrder(list, when);
      }
    } else {
      addValue(element, when);
    }
  }

  /** Returns whether the parser looks for something optional that could also start an op. */
  private static boolean couldTakeNextOp(FormatElement element) {
    return element instanceof OptionalGroup
        || element instanceof Oilist
        || element instanceof SharedType
        || ((element instanceof Variable || element instanceof Every) && mayPrintNothing(element));
  }

  private void addLiteral(Literal literal, Presence when) {
    text(literal.offset(), when, spacing.literal(literal.text()).startsWith(" ") ? " " : "");
    Spelled spelled = Spelled.literal(literal.text());
    boolean opensList =
        ofOp && Set.of("(", "[", ",").contains(literal.text()) && literal.offset() < lastChoice;
    print(literal.offset(), when, opensList ? spelled.then(OPEN_END) : spelled);
  }

  private void addDictionary(
      int offset, Presence when, String name, String opening, String sample) {
    spacing.dictionary();
    when.and(name, true).ifPresent(present -> text(offset, present, " " + sample));
    String fix = opening.equals("{") ? "use attr-dict-with-keyword" : "put a literal between them";
    when.and(name, false)
        .ifPresent(
            absent ->
                look(
                    offset,
                    absent,
                    Look.afterSpace(Tokens.literal(opening), "the start of " + name, fix)));
  }

  private void addValue(FormatElement element, Presence when) {
    int offset = element.offset();
    String space = spacing.beforeValue(element);
    Spelled spelled = spelled(element);
    if (!mayPrintNothing(element)) {
      text(offset, when, space);
      print(offset, when, spelled);
      return;
    }
    // A list or a shape is printed, with its space, even if it is empty.
    boolean skipped = element instanceof Variable variable && variable.isOptionalValue();
    Optional<Presence> present = when.and(decider(element), true);
    (skipped ? present : Optional.of(when)).ifPresent(spaced -> text(offset, spaced, space));
    present.ifPresent(there -> print(offset, there, spelled));
    when.and(decider(element), false)
        .ifPresent(
            absent ->
                look(offset, absent, Look.forAbsent(startOfAbsent(element), decider(element))));
    if (isListParameter(element) || isShape(element)) {
      addEmptyValue(element, when);
    }
  }

  /** An empty list or shape can also be the value of a parameter that counts as present. */
  private void addEmptyValue(FormatElement element, Presence when) {
    ParameterModel parameter = (ParameterModel) ((Variable) element).member();
    if (mayBeLeftOut(parameter)) {
      when.and(decider(element), true)
          .ifPresent(
              there ->
                  look(
                      element.offset(),
                      there,
                      Look.forAbsent(startOfAbsent(element), decider(element))));
    }
  }

  private String startOfAbsent(FormatElement element) {
    return spelled(element).start() + (isListParameter(element) ? "|" + Tokens.KEYWORD : "");
  }

  /** Returns whether a member, or a directive that stands for some, can be without any text. */
  static boolean mayPrintNothing(FormatElement element) {
    if (element instanceof Variable variable) {
      MemberModel member = variable.member();
      if (member instanceof AttributeModel || member instanceof ParameterModel) {
        return variable.isOptionalValue() || isListParameter(element) || isShape(element);
      }
    }
    return !(element instanceof Custom
            || element instanceof FunctionalType
            || element instanceof Literal)
        && element.ownMembers().stream()
            .allMatch(
                member ->
                    member instanceof RegionModel region
                        ? region.variadic()
                        : member.mayBeAbsent());
  }

  static boolean isListParameter(FormatElement element) {
    return element instanceof Variable variable
        && variable.member() instanceof ParameterModel parameter
        && parameter.isList();
  }

  static boolean isShape(FormatElement element) {
    return element instanceof Variable variable
        && variable.member() instanceof ParameterModel parameter
        && parameter.kind() == KindModel.Plain.SHAPE;
  }

  private Spelled spelled(FormatElement element) {
    if (element instanceof Literal literal) {
      return Spelled.literal(literal.text());
    } else if (element instanceof FunctionalType) {
      return Spellings.functionType();
    } else if (element.isInGroups()) {
      return Spelled.of("\\(", "()").then(Look.forMore("the groups of " + decider(element)));
    } else if (element instanceof TypeOf type) {
      return types(type);
    } else if (element instanceof Every every) {
      Spelled one =
          switch (every.sort()) {
            case OPERANDS -> OPERAND;
            case REGIONS -> REGION;
            case SUCCESSORS -> SUCCESSOR;
          };
      return one.then(Look.forMore("the " + every.sort().name().toLowerCase(Locale.ROOT)));
    } else if (element instanceof ParameterList list) {
      return list.named()
          ? Spelled.of(Tokens.KEYWORD, "name")
          : spellings.parameter(list.parameters().get(0), false);
    }
    return element instanceof Variable variable
        ? member(variable.member(), variable.qualified())
        : Spelled.UNKNOWN;
  }

  private Spelled member(MemberModel member, boolean qualified) {
    Spelled one;
    boolean list;
    if (member instanceof AttributeModel attribute) {
      return spellings.attribute(attribute, qualified);
    } else if (member instanceof ParameterModel parameter) {
      one = spellings.parameter(parameter, qualified);
      list = parameter.isList();
    } else if (member instanceof ValueModel value) {
      one = OPERAND;
      list = value.arity() == Arity.VARIADIC;
    } else if (member instanceof RegionModel region) {
      one = REGION;
      list = region.variadic();
    } else {
      one = SUCCESSOR;
      list = member.mayBeAbsent();
    }
    return list ? one.then(Look.forMore("'" + member.name() + "'")) : one;
  }

  private Spelled types(TypeOf type) {
    Spelled any =
        type.members().stream()
            .map(
                value ->
                    spellings.type(
                        value.typeClass(), value.constraint().condition(), type.stripped()))
            .reduce(Spelled::or)
            .orElse(Spelled.of(Tokens.TYPE, "i32"));
    boolean list = type.every() || type.members().get(0).arity() == Arity.VARIADIC;
    return list ? any.then(Look.forMore("the list of types")) : any;
  }

  private void addGroup(OptionalGroup group, Presence when) {
    String anchor = decider(group.anchor());
    addBranch(group, group.then(), when.and(anchor, !group.inverted()));
    Optional<Presence> otherwise = when.and(anchor, group.inverted());
    Look guard = Look.forAbsent(spelled(group.guard()).start(), "this optional group");
    otherwise.ifPresent(absent -> look(group.offset(), absent, guard));
    addBranch(group, group.otherwise(), otherwise);
  }

  private void addBranch(OptionalGroup group, List<FormatElement> branch, Optional<Presence> when) {
    addAll(branch.stream().filter(element -> !group.implies(element)).toList(), when);
  }

  private void addAll(List<FormatElement> elements, Optional<Presence> when) {
    int start = pieces.size();
    elements.forEach(element -> add(element, when.orElse(Presence.ALWAYS)));
    // What can never be printed still has its effect on the spacing.
    if (when.isEmpty()) {
      pieces.subList(start, pieces.size()).clear();
    }
  }

  private void addOilist(Oilist oilist, Presence when) {
    for (Clause clause : oilist.clauses()) {
      List<FormatElement> elements = new ArrayList<>(List.of(clause.keyword()));
      elements.addAll(clause.isFlag() ? List.of() : clause.children());
      addAll(elements, when.and(decider(clause), true));
    }
    String keywords =
        Tokens.anyLiteral(
            oilist.clauses().stream().map(clause -> clause.keyword().text()).toList());
    look(oilist.offset(), when, Look.forAbsent(keywords, "a clause of this oilist"));
  }

  private void addSharedType(SharedType directive, Presence when) {
    if (directive.shared() instanceof TypeOf type) {
      add(type, when);
    }
    String differs = "another type for " + decider(directive);
    addAll(directive.spelledOthers(), when.and(differs, true));
    String literals =
        Tokens.anyLiteral(
            directive.others().stream().map(other -> other.literal().text()).toList());
    look(
        directive.offset(),
        when.with(differs, false),
        Look.forAbsent(literals, "a type that is not shared"));
  }

  /** Adds {@code params}, which leaves out the parameters at its end that have their default. */
  private void addInOrder(ParameterList list, Presence when) {
    List<ParameterModel> parameters = list.parameters();
    Presence reached = when;
    for (int i = 0; i < parameters.size(); i++) {
      ParameterModel parameter = parameters.get(i);
      Variable variable = new Variable(list.offset(), parameter, false);
      Spelled value = spelled(variable);
      String name = "'" + parameter.name() + "'";
      if (parameters.subList(i, parameters.size()).stream().allMatch(Pieces::mayBeLeftOut)) {
        String printed = name + " in params";
        look(
            list.offset(),
            reached.with(printed, false),
            Look.forAbsent(i == 0 ? value.start() : ",", name));
        reached = reached.with(printed, true);
      }
      text(list.offset(), reached, i == 0 ? "" : ", ");
      if (isListParameter(variable) || isShape(variable)) {
        String filled = "any of " + name;
        print(list.offset(), reached.with(filled, true), value);
        look(
            list.offset(),
            reached.with(filled, false),
            Look.forAbsent(startOfAbsent(variable), name));
      } else {
        print(list.offset(), reached, value);
      }
    }
  }

  /** Adds {@code struct(...)}, of which only the first name and the last value meet other text. */
  private void addStruct(ParameterList list, Presence when) {
    List<Piece.Sample> pairs = new ArrayList<>();
    for (ParameterModel parameter : list.parameters()) {
      boolean bare = parameter.style() == ParameterModel.Style.BARE_LIST;
      boolean bracketed = parameter.isList() && !bare;
      for (Piece.Sample value :
          (bracketed ? Spelled.of("\\[", "[\u2026]") : spellings.parameter(parameter, false))
              .samples()) {
        Piece.Sample pair =
            new Piece.Sample(parameter.name() + " = " + value.text(), value.looks());
        pairs.add(bare ? pair.and(NEXT_PAIR) : pair);
      }
      if (bare || parameter.kind() == KindModel.Plain.SHAPE) {
        Look first =
            Look.forAbsent(
                startOfAbsent(new Variable(list.offset(), parameter, false)),
                "'" + parameter.name() + "'");
        pairs.add(new Piece.Sample(parameter.name() + " = ", List.of(first)));
      }
    }
    Spelled struct = new Spelled(Tokens.KEYWORD, pairs).then(Look.forMore("the struct"));
    if (!list.parameters().stream().allMatch(Pieces::mayBeLeftOut)) {
      print(list.offset(), when, struct);
      return;
    }
    when.and(decider(list), true)
        .filter(any -> !pairs.isEmpty())
        .ifPresent(present -> print(list.offset(), present, struct));
    when.and(decider(list), false)
        .ifPresent(
            absent -> look(list.offset(), absent, Look.forAbsent(Tokens.KEYWORD, "the struct")));
  }

  static boolean mayBeLeftOut(ParameterModel parameter) {
    return parameter.optional() || parameter.defaultValue().isPresent();
  }

  private void print(int offset, Presence when, Spelled spelled) {
    pieces.add(new Piece(offset, when, spelled.samples()));
  }

  private void text(int offset, Presence when, String text) {
    if (!text.isEmpty()) {
      pieces.add(new Piece(offset, when, List.of(new Piece.Sample(text, List.of()))));
    }
  }

  private void look(int offset, Presence when, Look look) {
    pieces.add(new Piece(offset, when, List.of(new Piece.Sample("", List.of(look)))));
  }
}
