package dev.opdef.ir.internal.text;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax in which no dialect is loaded. */
public enum BuiltinOnlySyntax implements DialectSyntax {
  INSTANCE;

  @Override
  public boolean isLoaded(String dialect) {
    return false;
  }

  @Override
  public @Nullable Type parseType(String dialect, String mnemonic, Parser parser) {
    return null;
  }

  @Override
  public @Nullable Attribute parseAttribute(String dialect, String mnemonic, Parser parser) {
    return null;
  }

  @Override
  public @Nullable Type parseTypeBody(Class<?> javaType, Parser parser) {
    return null;
  }

  @Override
  public @Nullable Attribute parseAttributeBody(Class<?> javaType, Parser parser) {
    return null;
  }

  @Override
  public List<String> typeMnemonics(String dialect) {
    return List.of();
  }

  @Override
  public List<String> attributeMnemonics(String dialect) {
    return List.of();
  }
}
