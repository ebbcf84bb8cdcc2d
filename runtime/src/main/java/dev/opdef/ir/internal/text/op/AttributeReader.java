package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.ir.internal.load.GivenAttributes;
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
    return GivenAttributes.withOwnEnums(entries, state.definition());
  }

  /** Refuses a name that the op already has, or that it had only in an earlier version. */
  static void checkName(OperationParser parser, int position, OperationState state, String name) {
    OpDefinition definition = state.definition();
    String outdated = GivenAttributes.whyOutdated(definition, name);
    if (outdated != null && !parser.upgrades(definition, name)) {
      throw parser.error(position, outdated);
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
