package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.bytecode.CompactEncoding;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.internal.catalog.Catalog;
import java.util.HashMap;
import java.util.Map;

/** Finds the compact encoding that a dialect declares for a code. */
final class DialectEncodings {
  private final Catalog catalog;
  private final Map<String, Map<Long, CompactEncoding<?>>> ofTypes = new HashMap<>();
  private final Map<String, Map<Long, CompactEncoding<?>>> ofAttributes = new HashMap<>();

  DialectEncodings(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Reads the fields of a type or an attribute. */
  Object read(String dialect, boolean isType, long code, Fields in) {
    CompactEncoding<?> encoding =
        (isType ? ofTypes : ofAttributes)
            .computeIfAbsent(dialect, name -> load(name, isType))
            .get(code);
    if (encoding == null) {
      throw in.error(
          String.format(
              "the dialect '%s' %s; have 'mlir-opt' write this file as text",
              dialect,
              catalog.isLoaded(dialect)
                  ? "declares no "
                      + (isType ? "type" : "attribute")
                      + " with the code "
                      + Long.toUnsignedString(code)
                  : "is not loaded, and only it can read its own encoding"));
    }
    return encoding.read(in, (int) code);
  }

  private Map<Long, CompactEncoding<?>> load(String dialect, boolean types) {
    Map<Long, CompactEncoding<?>> byCode = new HashMap<>();
    for (ParameterizedDefinition<?> definition : catalog.declaredIn(dialect, types)) {
      ParameterizedDefinition.Compact<?> compact = definition.compact().orElse(null);
      if (compact != null) {
        compact.codes().forEach(code -> byCode.putIfAbsent((long) code, compact.encoding()));
      }
    }
    return byCode;
  }
}
