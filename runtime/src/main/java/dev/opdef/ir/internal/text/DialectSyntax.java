package dev.opdef.ir.internal.text;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the parser reaches the types and attributes of dialects. A mnemonic may contain dots. */
public interface DialectSyntax {
  /** Returns whether a dialect is known. The text of other dialects can only be kept opaque. */
  boolean isLoaded(String dialect);

  /** Returns whether the types and attributes that a known dialect lacks are kept opaque. */
  default boolean keepsUnknown(String dialect) {
    return false;
  }

  /** Reads what follows a type's mnemonic, or returns null if no such type is declared. */
  @Nullable Type parseType(String dialect, String mnemonic, Parser parser);

  /** Reads what follows an attribute's mnemonic, or returns null if none such is declared. */
  @Nullable Attribute parseAttribute(String dialect, String mnemonic, Parser parser);

  /** Reads the body of the type that a Java type declares, or returns null if it declares none. */
  @Nullable Type parseTypeBody(Class<?> javaType, Parser parser);

  /**
   * Reads the body of the attribute that a Java type declares, or returns null if it declares none.
   */
  @Nullable Attribute parseAttributeBody(Class<?> javaType, Parser parser);

  /** Returns the mnemonics of a dialect's types, for error messages. */
  List<String> typeMnemonics(String dialect);

  /** Returns the mnemonics of a dialect's attributes, for error messages. */
  List<String> attributeMnemonics(String dialect);

  /** Loads the ops of a dialect, which know its earlier spellings. */
  default List<OpDefinition> opsOf(String dialect) {
    return List.of();
  }
}
