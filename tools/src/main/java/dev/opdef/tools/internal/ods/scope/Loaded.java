package dev.opdef.tools.internal.ods.scope;

import dev.opdef.ir.Context;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.tools.internal.ods.cpp.CppNames;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.JavaNames;
import dev.opdef.tools.internal.ods.source.Literals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The declarations that exist already, and that imported ones may build on. */
public final class Loaded {
  private final Context context;
  private final Set<String> dialects;
  private final Map<String, Class<?>> values = new HashMap<>();

  public Loaded(Context context) {
    this.context = context;
    dialects = Set.copyOf(context.dialects());
    context.types().forEach(type -> add("!", type));
    context.attributes().forEach(attribute -> add("#", attribute));
  }

  private void add(String sigil, ParameterizedDefinition<?> definition) {
    values.put(sigil + definition.dialect() + "." + definition.mnemonic(), definition.javaType());
  }

  boolean has(String dialect) {
    return dialects.contains(dialect);
  }

  Optional<JavaClass> op(String name) {
    return context.op(name).map(op -> JavaClass.of(op.javaType()));
  }

  /** Finds an op by its class in C++, taking the innermost namespace for its dialect's name. */
  Optional<JavaClass> opOfClass(String cppName) {
    List<String> path = List.of(("builtin::" + CppNames.plain(cppName)).split("::", -1));
    String dialect = path.get(path.size() - 2);
    String className = path.get(path.size() - 1);
    Set<String> candidates = Set.of(className, JavaNames.type(dialect, "Dialect") + className);
    return context.opNames().stream()
        .filter(name -> name.startsWith(dialect + "."))
        .flatMap(name -> op(name).stream())
        .filter(type -> candidates.contains(type.simpleName()))
        .findFirst();
  }

  Optional<JavaClass> value(String name) {
    return Optional.ofNullable(values.get(name)).map(JavaClass::of);
  }

  /** Returns the enum behind an attribute, which only a value of it reveals. */
  Optional<EnumKind<?>> enumeration(String name, String anySpelling) {
    String value = Literals.string(anySpelling);
    for (String text :
        List.of(name + "<" + value + ">", name.replaceFirst("\\.", "<") + " " + value + ">")) {
      try {
        if (context.parseAttribute(text) instanceof EnumAttribute parsed) {
          return Optional.of(parsed.kind());
        }
      } catch (DiagnosticException otherForm) {
        // An enum is written either with brackets or without.
      }
    }
    return Optional.empty();
  }
}
