package dev.opdef.ir.internal.text.op;

import dev.opdef.dsl.trait.Replaces;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.ir.internal.upgrade.Advice;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.text.Parser;
import java.util.List;
import java.util.Optional;

/** Reads an op's dictionaries of attributes, so that none is lost to a misspelling or a double. */
final class AttributeReader {
  private AttributeReader() {}

  /** Reads a dictionary of declared and extra attributes. */
  static void attributes(OperationParser parser, OperationState state) {
    int position = parser.position();
    DictionaryAttribute attributes = dictionary(parser, state);
    for (int i = 0; i < attributes.size(); i++) {
      checkName(parser, position, state, attributes.nameAt(i));
    }
    state.setAttributes(attributes);
  }

  /** Reads a dictionary of declared attributes, in angle brackets. */
  static void properties(OperationParser parser, OperationState state) {
    parser.expect("<");
    int position = parser.position();
    DictionaryAttribute properties = dictionary(parser, state);
    parser.lexer().expect('>', "expected '>' to close properties");
    OpDefinition definition = state.definition();
    DictionaryAttribute declared = properties;
    for (int i = 0; definition.isRegistered() && i < properties.size(); i++) {
      String name = properties.nameAt(i);
      checkName(parser, position, state, name);
      if (definition.attributeIndex(name) < 0) {
        if (!parser.upgrades(definition, name)) {
          throw parser.lexer().error(position, unknownProperty(definition, name));
        }
        state.setAttribute(name, properties.valueAt(i));
        declared = declared.without(name);
      }
    }
    try {
      state.setProperties(declared);
    } catch (IllegalArgumentException e) {
      throw parser.error(position, String.valueOf(e.getMessage()));
    }
  }

  private static DictionaryAttribute dictionary(Parser parser, OperationState state) {
    int position = parser.position();
    DictionaryAttribute entries = parser.dictionary();
    Optional<AttributeMember<?>> twice = state.definition().givenTwice(entries);
    if (twice.isPresent()) {
      throw parser.error(position, repeated(twice.get().name()));
    }
    return withOwnEnums(entries, state.definition());
  }

  /**
   * An op may hold an enum of a dialect that has been superseded, as {@code math} does of {@code
   * arith}. The name then reads as the new dialect's enum, and the op needs the one it was built
   * on.
   */
  private static DictionaryAttribute withOwnEnums(DictionaryAttribute entries, OpDefinition op) {
    DictionaryAttribute own = entries;
    for (int i = 0; i < entries.size(); i++) {
      if (entries.valueAt(i) instanceof EnumAttribute given) {
        int index = op.attributeIndex(entries.nameAt(i));
        if (index >= 0
            && op.attributes().get(index).kind() instanceof EnumKind<?> kind
            && !kind.holds(given)
            && kind.form().dialect().equals(given.dialect())
            && kind.form().mnemonic().equals(given.mnemonic())) {
          own = own.with(entries.nameAt(i), asCaseOf(kind, given));
        }
      }
    }
    return own;
  }

  private static <J> Attribute asCaseOf(EnumKind<J> kind, EnumAttribute given) {
    return kind.ofSpelling(given.spelling()).map(kind::wrap).orElse(given);
  }

  /** Refuses a name that the op already has, or that it had only in an earlier version. */
  static void checkName(OperationParser parser, int position, OperationState state, String name) {
    OpDefinition definition = state.definition();
    if ((definition.has(Replaces.class) || definition.behavior().refusesAttribute(name))
        && definition.attributeIndex(name) < 0
        && !parser.upgrades(definition, name)) {
      Optional<String> advice =
          Advice.on(List.of(definition), rule -> rule.attributes().contains(name));
      if (advice.isPresent()) {
        throw parser.error(position, "attribute '" + name + "' is " + advice.get());
      }
    }
    if (name.isEmpty()) {
      throw parser.error(position, "expected valid attribute name");
    }
    if (state.attribute(name).isPresent()) {
      int index = definition.attributeIndex(name);
      throw parser.error(
          position, repeated(index < 0 ? name : definition.attributes().get(index).name()));
    }
  }

  private static String repeated(String name) {
    return "attribute '" + name + "' occurs more than once in the attribute list";
  }

  private static String unknownProperty(OpDefinition definition, String name) {
    List<String> declared = definition.attributes().stream().map(AttributeMember::name).toList();
    String nearest = Suggestions.didYouMean(name, declared);
    String all = declared.isEmpty() ? "; it has none" : "; it has " + String.join(", ", declared);
    return String.format(
        "'%s' op has no property '%s'%s",
        definition.name(), name, nearest.isEmpty() ? all : nearest);
  }
}
