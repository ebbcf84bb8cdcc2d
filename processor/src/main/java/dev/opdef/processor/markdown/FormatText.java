package dev.opdef.processor.markdown;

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
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.model.WrittenModel;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Turns a format, or the description of hand-written syntax, into what one types. */
final class FormatText {
  private final Spacing spacing = new Spacing();
  private final List<AttributeModel> unnamed;
  private final boolean hasPropDict;

  /**
   * Prepares to show one syntax.
   *
   * @param unnamed the attributes that are left to its dictionaries
   */
  FormatText(List<AttributeModel> unnamed, boolean hasPropDict) {
    this.unnamed = unnamed;
    this.hasPropDict = hasPropDict;
  }

  /** Returns the text of some elements, with any space before it. */
  String of(List<FormatElement> elements) {
    StringBuilder text = new StringBuilder();
    for (FormatElement element : elements) {
      String next = spaced(element);
      boolean runTogether =
          !text.isEmpty()
              && !next.isEmpty()
              && Character.isUpperCase(text.charAt(text.length() - 1))
              && Character.isUpperCase(next.charAt(0));
      text.append(runTogether ? " " : "").append(next);
    }
    return text.toString();
  }

  /** Returns each spelling of a description. */
  List<String> of(WrittenModel written) {
    return written.spellings().stream()
        .map(
            pieces ->
                pieces.stream()
                    .map(piece -> piece(piece, written.bareCases()))
                    .collect(Collectors.joining()))
        .toList();
  }

  private String piece(WrittenModel.Piece piece, boolean bareCases) {
    if (piece instanceof WrittenModel.Spelled spelled) {
      return isDictionary(spelled.element())
          ? " " + dictionary(spelled.element(), bareCases)
          : value(spelled.element());
    }
    return piece instanceof WrittenModel.Bare bare
        ? Spellings.placeholder(bare.member())
        : ((WrittenModel.Verbatim) piece).text();
  }

  private String spaced(FormatElement element) {
    if (element instanceof Literal literal) {
      return spacing.literal(literal.text());
    } else if (element instanceof Whitespace space) {
      spacing.whitespace(space.text());
      return space.text().equals("\n") ? " " : space.text();
    } else if (isDictionary(element)) {
      spacing.dictionary();
      return " " + dictionary(element, false);
    } else if (element instanceof OptionalGroup group) {
      return group(group);
    } else if (element instanceof Oilist oilist) {
      return oilist.clauses().stream().map(this::clause).collect(Collectors.joining());
    } else if (element instanceof SharedType shared) {
      return (shared.shared() instanceof TypeOf ? present(shared.shared()) : "")
          + optional(of(shared.spelledOthers()));
    }
    return mayBeLeftOut(element) ? optional(present(element)) : present(element);
  }

  private static boolean mayBeLeftOut(FormatElement element) {
    return element instanceof Variable variable
        && (variable.isOptionalValue()
            || (variable.member() instanceof ValueModel value && value.arity() == Arity.OPTIONAL));
  }

  /** Returns an element in a place that says that its member is there. */
  private String present(FormatElement element) {
    if (element instanceof Variable
        || element instanceof Every
        || element instanceof TypeOf
        || element instanceof FunctionalType
        || element instanceof ParameterList
        || element instanceof Custom) {
      String space = spacing.beforeValue(element);
      // A directive that prints a dictionary brings the space of one.
      return (element.flatten().anyMatch(FormatText::isDictionary) ? " " : space) + value(element);
    }
    return spaced(element);
  }

  /** The space keeps the brackets from looking like part of what stands before them. */
  private static String optional(String text) {
    return text.isBlank() ? "" : " " + Spellings.optional(text.strip());
  }

  private String group(OptionalGroup group) {
    String then = branch(group, group.then());
    String otherwise = branch(group, group.otherwise());
    return then.isBlank() || otherwise.isBlank()
        ? optional(then + otherwise)
        : " " + Spellings.choice(List.of(then.strip(), otherwise.strip()));
  }

  private String branch(OptionalGroup group, List<FormatElement> branch) {
    StringBuilder text = new StringBuilder();
    for (FormatElement element : branch) {
      if (!group.implies(element)) {
        boolean isThere = element.equals(group.anchor()) || element instanceof TypeOf;
        text.append(isThere ? certain(element) : spaced(element));
      }
    }
    return text.toString();
  }

  private String certain(FormatElement element) {
    return element instanceof TypeOf type && !type.every()
        ? spacing.beforeValue(type) + Spellings.typeOf(type.members().get(0))
        : present(element);
  }

  private String clause(Clause clause) {
    StringBuilder text = new StringBuilder(spaced(clause.keyword()));
    if (!clause.isFlag()) {
      clause
          .children()
          .forEach(each -> text.append(clause.hasOneMember() ? certain(each) : spaced(each)));
    }
    return optional(text.toString());
  }

  private String value(FormatElement element) {
    if (element instanceof Variable variable) {
      return variable.qualified() && variable.member() instanceof AttributeModel attribute
          ? Spellings.stored(attribute)
          : Spellings.of(variable.member());
    } else if (element instanceof Every every) {
      return Spellings.inARow(every.members(), Spellings::of);
    } else if (element instanceof TypeOf type) {
      return Spellings.inARow(type.members(), Spellings::typeOf);
    } else if (element instanceof FunctionalType type) {
      return functionType(type.inputs().members(), type.results().members());
    } else if (element instanceof ParameterList list) {
      return Spellings.inARow(
          list.parameters(), list.named() ? Spellings::inStruct : Spellings::of);
    } else if (element instanceof Custom custom) {
      return custom
          .directive()
          .written()
          .map(written -> Spellings.choice(of(written)))
          .orElse(placeholder(custom));
    }
    return ((FormatElement.Text) element).value();
  }

  /** Returns the word that stands for a directive which does not describe itself. */
  static String placeholder(Custom custom) {
    return Names.constant(custom.name());
  }

  static String functionType(List<ValueModel> inputs, List<ValueModel> results) {
    String right = Spellings.inARow(results, Spellings::typeOf);
    boolean isOne = results.size() == 1 && !results.get(0).mayBeAbsent();
    return "("
        + Spellings.inARow(inputs, Spellings::typeOf)
        + ") -> "
        + (isOne ? right : "(" + right + ")");
  }

  private static boolean isDictionary(FormatElement element) {
    return element instanceof AttrDict || element instanceof PropDict;
  }

  private String dictionary(FormatElement element, boolean bareCases) {
    if (!(element instanceof AttrDict plain)) {
      return unnamed.isEmpty() ? "" : dictionary("<{", unnamed, bareCases, "}>");
    }
    String open = plain.withKeyword() ? "attributes {" : "{";
    return dictionary(open, hasPropDict ? List.of() : unnamed, bareCases, "}");
  }

  static String dictionary(
      String open, List<AttributeModel> attributes, boolean bareCases, String close) {
    List<AttributeModel> requiredFirst =
        attributes.stream().sorted(Comparator.comparing(AttributeModel::mayBeAbsent)).toList();
    if (!attributes.isEmpty() && !requiredFirst.get(0).mayBeAbsent()) {
      return open
          + Spellings.inARow(requiredFirst, each -> Spellings.inDictionary(each, bareCases))
          + close;
    }
    List<String> entries =
        attributes.stream().map(each -> Spellings.inDictionary(each, bareCases)).toList();
    String inside =
        switch (entries.size()) {
          case 0 -> "...";
          case 1 -> entries.get(0);
          default -> Spellings.repeated(Spellings.choice(entries));
        };
    return Spellings.optional(open + inside + close);
  }
}
