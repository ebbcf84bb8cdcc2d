package dev.opdef.processor.format;

import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ValueModel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A node in the tree of a format, with its members resolved. */
public sealed interface FormatElement {
  /** Returns where it starts in the format's text. */
  int offset();

  /** Returns the elements directly inside it. */
  default List<FormatElement> children() {
    return List.of();
  }

  /** Returns this element and all inside it that bind members, which a {@code ref} does not. */
  default Stream<FormatElement> flatten() {
    return Stream.concat(Stream.of(this), children().stream().flatMap(FormatElement::flatten));
  }

  /** Returns the members that this element itself stands for, or gives the types of. */
  default List<? extends MemberModel> ownMembers() {
    if (this instanceof Variable variable) {
      return List.of(variable.member());
    } else if (this instanceof TypeOf type) {
      return type.members();
    } else if (this instanceof ParameterList list) {
      return list.parameters();
    }
    return this instanceof Every every ? every.members() : List.of();
  }

  /** Returns the members that this element and all inside it bind, each once. */
  default List<MemberModel> allMembers() {
    return flatten().<MemberModel>flatMap(each -> each.ownMembers().stream()).distinct().toList();
  }

  /** Returns whether it stands for operands in groups, or for their types, group by group. */
  default boolean isInGroups() {
    return this instanceof TypeOf type
        ? type.grouped()
        : this instanceof Variable variable
            && variable.member() instanceof ValueModel value
            && value.isGrouped();
  }

  /** Returns whether a format stands for a member anywhere. */
  static boolean binds(List<FormatElement> elements, MemberModel member) {
    return elements.stream().anyMatch(element -> element.allMembers().contains(member));
  }

  /** Returns all elements of one class in a format. */
  static <E extends FormatElement> List<E> all(List<FormatElement> elements, Class<E> kind) {
    return elements.stream()
        .flatMap(FormatElement::flatten)
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  /** A keyword or a punctuation mark. */
  record Literal(int offset, String text) implements FormatElement {}

  /** Spacing for the printer: nothing, a space or a newline. */
  record Whitespace(int offset, String text) implements FormatElement {}

  /** {@code $member}; never a result. */
  record Variable(int offset, MemberModel member, boolean qualified) implements FormatElement {
    /** Returns whether it is an attribute or a parameter that may have no text at all. */
    public boolean isOptionalValue() {
      return member instanceof AttributeModel attribute
          ? (attribute.optional() || attribute.isUnit()) && attribute.property().isEmpty()
          : member instanceof ParameterModel parameter && parameter.optional();
    }
  }

  /** {@code operands}, {@code regions} or {@code successors}. */
  record Every(int offset, Every.Sort sort, List<MemberModel> members) implements FormatElement {
    /** Which of the three it is. */
    public enum Sort {
      OPERANDS,
      REGIONS,
      SUCCESSORS
    }
  }

  /**
   * {@code type(...)}.
   *
   * @param members one member, or all operands or all results
   * @param every whether the argument is {@code operands} or {@code results}
   * @param operands whether the members are operands
   */
  record TypeOf(
      int offset, List<ValueModel> members, boolean every, boolean operands, boolean qualified)
      implements FormatElement {
    /** Returns the one member whose one type this always is. */
    public Optional<ValueModel> single() {
      return every || members.get(0).mayBeAbsent() ? Optional.empty() : Optional.of(members.get(0));
    }

    /** Returns whether the types are those of operands in groups, and are written in groups too. */
    public boolean grouped() {
      return !every && members.get(0).isGrouped();
    }

    /** Returns whether the type is written without its dialect and mnemonic. */
    public boolean stripped() {
      return !qualified && single().filter(ValueModel::declaredType).isPresent();
    }
  }

  /** {@code functional-type(inputs, results)}. */
  record FunctionalType(int offset, TypeOf inputs, TypeOf results) implements FormatElement {
    @Override
    public List<FormatElement> children() {
      return List.of(inputs, results);
    }
  }

  /** {@code attr-dict} or {@code attr-dict-with-keyword}. */
  record AttrDict(int offset, boolean withKeyword) implements FormatElement {}

  /** {@code prop-dict}. */
  record PropDict(int offset) implements FormatElement {}

  /**
   * {@code (then):(otherwise)?}. The parser chooses by the first element of {@code then}, and the
   * printer by the anchor.
   */
  record OptionalGroup(
      int offset, List<FormatElement> then, List<FormatElement> otherwise, FormatElement anchor)
      implements FormatElement {
    @Override
    public List<FormatElement> children() {
      return Stream.concat(then.stream(), otherwise.stream()).toList();
    }

    /** Returns the element by which the parser chooses. */
    public FormatElement guard() {
      return then.stream().filter(each -> !(each instanceof Whitespace)).findFirst().orElse(anchor);
    }

    /** Returns whether the anchor is in the second branch. */
    public boolean inverted() {
      return otherwise.contains(anchor);
    }

    /**
     * Returns the members, other than the anchor's, that are printed only with it, or only without.
     */
    public List<MemberModel> dependents(boolean withAnchor) {
      return (withAnchor == inverted() ? otherwise : then)
          .stream()
              .flatMap(element -> element.allMembers().stream())
              .filter(member -> !withAnchor || !anchor.allMembers().contains(member))
              .distinct()
              .toList();
    }

    /** Returns whether {@code element} is a unit attribute that only its branch stands for. */
    public boolean implies(FormatElement element) {
      return element.equals(anchor) && !element.equals(guard()) && isUnit(element);
    }
  }

  /** {@code oilist(...)}: clauses that may come in any order. */
  record Oilist(int offset, List<Clause> clauses) implements FormatElement {
    @Override
    public List<FormatElement> children() {
      return List.copyOf(clauses);
    }
  }

  /** One clause of an {@code oilist}. */
  record Clause(int offset, Literal keyword, List<FormatElement> children)
      implements FormatElement {
    /** Returns whether there is just one member, which the keyword then promises. */
    public boolean hasOneMember() {
      return allMembers().size() == 1;
    }

    /** Returns whether the keyword alone stands for a unit attribute. */
    public boolean isFlag() {
      return children.size() == 1 && isUnit(children.get(0));
    }
  }

  /**
   * {@code shared-type(type others)}: the others are spelled only if any differs from the first.
   *
   * @param shared a {@link TypeOf}, a {@link Ref} to one, or the {@link Text} of a scalar type
   */
  record SharedType(int offset, FormatElement shared, List<SharedType.Other> others)
      implements FormatElement {
    /** A type that is the shared one unless its literal announces it. */
    public record Other(Literal literal, TypeOf type) {}

    @Override
    public List<FormatElement> children() {
      return Stream.concat(Stream.of(shared), spelledOthers().stream()).toList();
    }

    /** Returns what is printed after the shared type if any differs. */
    public List<FormatElement> spelledOthers() {
      return others.stream()
          .<FormatElement>flatMap(other -> Stream.of(other.literal(), other.type()))
          .toList();
    }
  }

  /** {@code custom<name>(arguments)}. */
  record Custom(
      int offset, String name, List<FormatElement> children, CustomDirectives.Directive directive)
      implements FormatElement {}

  /** {@code ref(target)}, as an argument of a custom directive or of {@code shared-type}. */
  record Ref(int offset, FormatElement target) implements FormatElement {}

  /** A string, as an argument of a custom directive or of {@code shared-type}. */
  record Text(int offset, String value) implements FormatElement {}

  /** {@code params}, or {@code struct(...)} if {@code named}. */
  record ParameterList(int offset, boolean named, List<ParameterModel> parameters)
      implements FormatElement {}

  private static boolean isUnit(FormatElement element) {
    return element instanceof Variable variable
        && variable.member() instanceof AttributeModel attribute
        && attribute.isUnit();
  }
}
