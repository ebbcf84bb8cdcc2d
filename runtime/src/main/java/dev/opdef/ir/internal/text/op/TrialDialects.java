package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.catalog.Dialects;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.spi.AbstractParameterized;
import dev.opdef.ir.spi.DialectProvider;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.type.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the parser of a {@link Trial} knows. An op does not know its context, so these are the
 * definitions of all that was printed and, for a name that is not among them, the dialects that are
 * installed beside the op.
 */
final class TrialDialects implements Dialects {
  private final Map<String, OpDefinition> ops = new HashMap<>();
  private final Set<String> loaded = new HashSet<>();
  private final Map<String, ParameterizedDefinition<?>> types = new HashMap<>();
  private final Map<String, ParameterizedDefinition<?>> attributes = new HashMap<>();
  private final Map<Class<?>, ParameterizedDefinition<?>> byJavaType = new HashMap<>();
  private final Map<ClassLoader, Catalog> installed = new HashMap<>();
  private ClassLoader loader = ClassLoader.getSystemClassLoader();

  void add(OpDefinition definition) {
    ops.put(definition.name(), definition);
  }

  void addDefinitionOf(Object value) {
    ParameterizedDefinition<?> definition;
    if (value instanceof AbstractParameterized declared) {
      definition = AbstractParameterized.definitionOf(declared);
    } else if (value instanceof EnumAttribute named) {
      definition = named.kind().definition("");
    } else {
      return;
    }
    loaded.add(definition.dialect());
    (value instanceof Type ? types : attributes)
        .put(definition.dialect() + "." + definition.mnemonic(), definition);
    byJavaType.put(definition.javaType(), definition);
  }

  /** Makes {@code op} the one beside which other dialects are looked for. */
  Dialects seenFrom(Operation op) {
    loader = op.getClass().getClassLoader();
    return this;
  }

  private Catalog installed() {
    return installed.computeIfAbsent(
        loader, each -> new Catalog(ServiceLoader.load(DialectProvider.class, each)));
  }

  @Override
  public @Nullable OpDefinition op(String name) {
    OpDefinition known = ops.get(name);
    return known != null ? known : installed().op(name);
  }

  @Override
  public boolean isLoaded(String dialect) {
    return loaded.contains(dialect);
  }

  @Override
  public boolean keepsUnknown(String dialect) {
    return installed().keepsUnknown(dialect);
  }

  @Override
  public @Nullable Type parseType(String dialect, String mnemonic, Parser parser) {
    ParameterizedDefinition<?> known = types.get(dialect + "." + mnemonic);
    return known != null
        ? (Type) known.parseBody(parser)
        : installed().parseType(dialect, mnemonic, parser);
  }

  @Override
  public @Nullable Attribute parseAttribute(String dialect, String mnemonic, Parser parser) {
    ParameterizedDefinition<?> known = attributes.get(dialect + "." + mnemonic);
    return known != null
        ? (Attribute) known.parseBody(parser)
        : installed().parseAttribute(dialect, mnemonic, parser);
  }

  @Override
  public @Nullable Type parseTypeBody(Class<?> javaType, Parser parser) {
    ParameterizedDefinition<?> known = byJavaType.get(javaType);
    return known != null
        ? (Type) known.parseBody(parser)
        : installed().parseTypeBody(javaType, parser);
  }

  @Override
  public @Nullable Attribute parseAttributeBody(Class<?> javaType, Parser parser) {
    ParameterizedDefinition<?> known = byJavaType.get(javaType);
    return known != null
        ? (Attribute) known.parseBody(parser)
        : installed().parseAttributeBody(javaType, parser);
  }

  // The rest serves messages, which a trial does not show.

  @Override
  public boolean isComplete(String dialect) {
    return false;
  }

  @Override
  public String withTodaysPrefixes(String name) {
    return name;
  }

  @Override
  public List<String> opNames() {
    return List.of();
  }

  @Override
  public List<String> dialectNames() {
    return List.of();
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
